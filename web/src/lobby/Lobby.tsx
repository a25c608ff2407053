import { useRef } from "preact/hooks";
import { Link } from "wouter-preact";
import { IS_STATIC_SITE } from "../platform/build";
import { Rename } from "../players/Rename";
import { tablePath } from "../routing/paths";
import { useSheet } from "../routing/useSheet";
import { useTitle } from "../routing/useTitle";
import { houseRulesLine } from "../rules/labels";
import { RulesDialog } from "../rules/RulesDialog";
import { Invite } from "../sharing/Invite";
import type { Catalogue, GameInfo, State } from "../transport/schema";
import { capitalize, pluralize } from "../ui/format";
import { Outage, Problem } from "../ui/Notice";
import { GuestName } from "./GuestName";
import { SeatList } from "./SeatList";
import { useSeating, type Seating } from "./useSeating";
import type { SeatKey } from "./useSeatKey";

interface Props {
  state: State;
  game: GameInfo;
  catalogue: Catalogue;
  seatKey: SeatKey;
  outage: string;
}

const LOSSES = {
  left: "You have left your seat.",
  freed: "Your seat was freed, so you are no longer at this table.",
};

/** Shows a table before its first deal: its seats, and the link that invites friends. */
export function Lobby({ state, game, catalogue, seatKey, outage }: Props) {
  const [sheet, setSheet] = useSheet<"rules">("lobby");
  const seating = useSeating(state, game, catalogue, seatKey);
  const nameForm = useRef<HTMLFormElement>(null);
  const isGuest = state.seat === null;
  const houseRules = houseRulesLine(game, state.view.rules);
  useTitle(`${game.title}: waiting for players`);

  // The static site has a lobby only if the tab was closed just as a table was being made.
  const invitation = !IS_STATIC_SITE && (
    <section class="paper">
      <h2>Invite friends</h2>
      <Invite path={tablePath(state.id)} online={!outage} />
    </section>
  );
  return (
    <div class="page lobby">
      <Outage>{outage}</Outage>
      <header class="masthead">
        <div>
          <h1>{game.title}</h1>
        </div>
        <Link class="button quiet" href="/">
          Home
        </Link>
        <button class="quiet" onClick={() => setSheet("rules")}>
          Rules
        </button>
        <p class="awaited" role="status">
          {awaited(seating)}
        </p>
      </header>
      <main>
        {isGuest && seatKey.loss && (
          <p class="paper seat-lost" role="alert">
            {LOSSES[seatKey.loss]} You can sit again in any empty seat.
          </p>
        )}
        {seating.isMaker && invitation}
        <section class="paper">
          <h2>{isGuest ? "Take a seat" : "Seats"}</h2>
          {houseRules && <small>{houseRules}</small>}
          {isGuest ? (
            <GuestName form={nameForm} hasRoom={state.seats.some((_, seat) => seating.maySit(seat))} />
          ) : (
            <Rename state={state} token={seatKey.token} />
          )}
          <SeatList
            seating={seating}
            onSit={(seat) => nameForm.current?.reportValidity() && seating.sit(seat)}
          />
          {seating.mayStart && <StartControls seating={seating} levels={catalogue.levels} />}
          <Problem>{seating.problemAt("table")}</Problem>
        </section>
        {!seating.isMaker && !isGuest && invitation}
      </main>
      {sheet && <RulesDialog game={game} rules={state.view.rules} onClose={() => setSheet(undefined)} />}
    </div>
  );
}

/** Says what the table is waiting for. */
function awaited({ state, players, empty, mayStart }: Seating): string {
  const host = state.host === null ? "the host" : players.name(state.host, "you");
  if (empty.length) {
    const then = state.host_starts
      ? `Then ${mayStart ? "you" : host} can start.`
      : "Then the cards are dealt.";
    return `Waiting for ${pluralize(empty.length, "more player")}. ${then}`;
  }
  if (mayStart) return "Every seat is taken. Start the game when everyone is happy with theirs.";
  if (state.seat === null) return `Every seat is taken. You can watch, or ask ${host} to free one.`;
  return `Waiting for ${host} to start the game.`;
}

function StartControls({ seating, levels }: { seating: Seating; levels: string[] }) {
  const { state, empty, isBusy } = seating;
  return (
    <>
      <div class="field">
        <label>
          Bots{" "}
          <select value={seating.level} onChange={(event) => seating.setLevel(event.currentTarget.value)}>
            {levels.map((each) => (
              <option key={each} value={each}>
                {capitalize(each)}
              </option>
            ))}
          </select>
        </label>
        <button disabled={isBusy || !empty.length} onClick={seating.fillWithBots}>
          Fill with bots
        </button>
      </div>
      {state.host_starts && (
        <div class="start">
          <button class="primary" disabled={isBusy || empty.length > 0} onClick={seating.start}>
            Start the game
          </button>
          <small>
            {empty.length
              ? "Every seat needs a person or a bot first."
              : "Seats cannot be changed once the game has started."}
          </small>
        </div>
      )}
    </>
  );
}
