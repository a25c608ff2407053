import { Link } from "wouter-preact";
import { SendButton } from "../daily/SendHand";
import type { Scene } from "../games/scene";
import { Sentence } from "../games/Sentence";
import { IS_STATIC_SITE } from "../platform/build";
import { ReviewButton } from "../review/ReviewButton";
import { tablePath } from "../routing/paths";
import { goTo } from "../routing/router";
import { rememberTable } from "../storage/descriptions";
import { saveTicket } from "../storage/tickets";
import { transport } from "../transport";
import type { State } from "../transport/schema";
import { formatList } from "../ui/format";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { AfterLesson } from "./AfterLesson";
import { REWIND_LABELS, rewindsAsCopy, type Rewind } from "./useRewind";

interface Props {
  scene: Scene;
  latest: State;
  token?: string;
}

/** Shows the main button of a result. Once pressed, it is disabled and keeps its place. */
export function NextStep(props: Props) {
  if (!props.scene.state.is_over) return <NextHand {...props} />;
  return props.latest.is_lesson ? <AfterLesson {...props} /> : <Rematch {...props} />;
}

function NextHand({ scene: { moves, play, players, view }, latest }: Props) {
  const mayPress = moves.includes("ready");
  const awaited = players.people.filter((seat) => {
    const { ready, stand_in } = players.seats[seat]!;
    return seat !== players.me && !ready && !stand_in && latest.view.hand_number === view.hand_number;
  });
  const others = players.people.filter((seat) => seat !== players.me);
  const names = formatList(awaited.map((seat) => players.name(seat)));
  const waiting = awaited.length ? `Waiting for ${names}…` : "Dealing…";
  const isLast = others.length > 0 && !awaited.length;
  return (
    <div class="next-step">
      {players.me !== null && (
        <button
          class="primary"
          data-move={mayPress ? "ready" : undefined}
          data-first={mayPress || undefined}
          disabled={!mayPress}
          onClick={() => play("ready")}
        >
          Next hand
        </button>
      )}
      <p role="status">
        {mayPress ? isLast && "Everyone else is ready." : <Sentence players={players} text={waiting} />}
      </p>
    </div>
  );
}

function Rematch({ scene: { players }, latest, token }: Props) {
  const [run, problem, isBusy] = useAction();
  const { seat, rematch } = latest;
  async function open() {
    // On the static site a rematch can have been forgotten, and asking again makes another.
    const known = IS_STATIC_SITE && seat !== null ? null : rematch;
    const id = known ?? (await transport.rematch(latest.id, token)).id;
    if (seat !== null) saveTicket(id, { token, seat });
    // This page is left before the live feed tells of the rematch, and Carry on would go on waiting for one.
    rememberTable({ ...latest, rematch: id });
    goTo(tablePath(id));
  }
  const isOnOffer = seat !== null || rematch !== null;
  const status = rematch ? "A rematch has begun." : isOnOffer ? "" : "Nobody has begun a rematch yet.";
  return (
    <div class="next-step">
      <button
        class="primary"
        data-first={isOnOffer || undefined}
        disabled={isBusy || !isOnOffer}
        onClick={() => run(open)}
      >
        {players.me === null ? "Watch the rematch" : rematch && !isBusy ? "Join the rematch" : "Rematch"}
      </button>
      <p role="status">{status}</p>
      <Problem>{problem}</Problem>
    </div>
  );
}

/** Shows what else can be done with a finished hand. It goes by the hand on show, so no button comes or goes. */
export function OtherSteps({ scene: { state, players }, latest, rewind }: Props & { rewind: Rewind }) {
  const isCopy = rewindsAsCopy(state) && state.seat !== null;
  const isAlone = players.people.length === 1;
  const offered = {
    deal: isCopy || state.may_take_back,
    choice: isCopy ? isAlone && !state.challenge : state.may_take_back,
  };
  return (
    <>
      <div class="next">
        <ReviewButton state={state} label="Review this hand" />
        {(["deal", "choice"] as const).map(
          (to) =>
            offered[to] && (
              <button
                key={to}
                disabled={rewind.isBusy || latest.view.hand_number !== state.view.hand_number}
                onClick={() => rewind.ask(to)}
              >
                {REWIND_LABELS[to]}
              </button>
            ),
        )}
        {state.seat !== null && (
          <SendButton
            source={{ source: "table", id: state.id, hand: state.view.hand_number }}
            seats={latest.seats}
            seat={state.seat}
          />
        )}
        {state.is_over && (
          <Link class="button" href="/">
            Home
          </Link>
        )}
      </div>
      <p class="practice-note">
        {latest.challenge
          ? latest.challenge.is_replay && "This was practice. Only your first try counts. "
          : latest.is_practice && !latest.is_lesson && "This is a practice game. "}
        {isCopy &&
          `Going back into this hand opens a practice copy${isAlone ? "" : ", with bots"}. This result stands.`}
      </p>
    </>
  );
}
