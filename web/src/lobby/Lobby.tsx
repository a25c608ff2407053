import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { NameField } from "../players/NameField";
import { Players } from "../players/players";
import { joinTable, preferredLevel } from "../players/seating";
import { tablePath } from "../routing/paths";
import { useTitle } from "../routing/useTitle";
import { houseRulesLine } from "../rules/labels";
import { RulesDialog } from "../rules/RulesDialog";
import { Invite } from "../sharing/Invite";
import { playerName } from "../storage/preferences";
import { ticketFor } from "../storage/tickets";
import { transport } from "../transport";
import type { Catalogue, GameInfo, State } from "../transport/schema";
import { capitalize, pluralize } from "../ui/format";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";

interface Props {
  state: State;
  game: GameInfo;
  catalogue: Catalogue;
  online: boolean;
  onSeated: () => void;
}

/** Shows a table before its first deal: its seats, and the link that invites friends. */
export function Lobby({ state, game, catalogue, online, onSeated }: Props) {
  const [run, problem] = useAction();
  const [level, setLevel] = useState(() => preferredLevel(game, catalogue));
  const [showRules, setShowRules] = useState(false);
  const { hostToken } = ticketFor(state.id);
  const players = new Players(game, state.seats, state.seat);
  const empty = state.seats.flatMap((seat, i) => (seat.kind === "human" && !seat.taken ? [i] : []));
  const isGuest = state.seat === null;
  const houseRules = houseRulesLine(game, state.view.rules);
  useTitle(`${game.title}: waiting for players`);

  function takeSeat(event: SubmitEvent) {
    event.preventDefault();
    const seat = Number((event.submitter as HTMLButtonElement | null)?.value ?? empty[0]);
    run(() => joinTable(state.id, seat, playerName()).then(onSeated));
  }

  function addBots(seats: number[]) {
    run(async () => {
      for (const seat of seats) await transport.seatBot(state.id, seat, { level }, hostToken);
    });
  }

  function describe(seat: number): string {
    const partner = players.partnerOf(seat);
    const { kind, taken, present } = state.seats[seat]!;
    const parts = kind === "human" ? [] : [`${capitalize(kind)} bot`];
    if (taken && !present && seat !== state.seat) parts.push("Away");
    if (partner !== undefined && partner === state.seat) parts.push("Your partner");
    else if (partner !== undefined && !empty.includes(partner))
      parts.push(`Partner of ${players.name(partner)}`);
    return parts.join(" · ");
  }

  return (
    <div class="page lobby">
      <header class="masthead">
        <div>
          <h1>{game.title}</h1>
          <p role="status">Waiting for {pluralize(empty.length, "more player")}.</p>
        </div>
        <Link class="button quiet" href="/">
          Home
        </Link>
        <button class="quiet" onClick={() => setShowRules(true)}>
          Rules
        </button>
      </header>
      <main>
        {(!isGuest || hostToken) && (
          <section class="paper">
            <h2>Invite friends</h2>
            <Invite path={tablePath(state.id)} online={online} />
          </section>
        )}
        <form class="paper" onSubmit={takeSeat}>
          <h2>{isGuest ? "Take a seat" : "Seats"}</h2>
          {houseRules && <small>{houseRules}</small>}
          {isGuest && <NameField />}
          <ol class="seat-list">
            {state.seats.map((_, seat) => (
              <li key={seat} class="field">
                <span>
                  <b>
                    {players.marker(seat)}{" "}
                    <bdi>{empty.includes(seat) ? "Empty seat" : players.name(seat)}</bdi>
                  </b>
                  <small>{describe(seat)}</small>
                </span>
                {empty.includes(seat) && isGuest && (
                  <button class="primary" value={seat} aria-label={`Sit here: seat ${seat + 1}`}>
                    Sit here
                  </button>
                )}
                {empty.includes(seat) && hostToken && (
                  <button
                    type="button"
                    aria-label={`Add a bot: seat ${seat + 1}`}
                    onClick={() => addBots([seat])}
                  >
                    Add a bot
                  </button>
                )}
              </li>
            ))}
          </ol>
          {hostToken && (
            <div class="field">
              <label>
                Bots{" "}
                <select value={level} onChange={(event) => setLevel(event.currentTarget.value)}>
                  {catalogue.levels.map((each) => (
                    <option key={each}>{each}</option>
                  ))}
                </select>
              </label>
              <button type="button" onClick={() => addBots(empty)}>
                Fill with bots
              </button>
            </div>
          )}
          <Problem>{problem}</Problem>
        </form>
      </main>
      {showRules && <RulesDialog game={game} rules={state.view.rules} onClose={() => setShowRules(false)} />}
    </div>
  );
}
