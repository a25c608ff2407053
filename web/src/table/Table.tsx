import { useEffect, useRef, useState } from "preact/hooks";
import { reasonFor, takeBack } from "../api/http";
import type { Card, GameInfo, State } from "../api/types";
import { isCard } from "../cards/names";
import { Coach } from "../coach/Coach";
import { useHint } from "../coach/useHint";
import { screenFor } from "../games";
import { useTitle } from "../navigation";
import { SPEEDS, useSettings } from "../settings";
import { useAction } from "../useAction";
import { Absence, missingSeat } from "./Absence";
import { Bar } from "./Bar";
import { Commentary } from "./Commentary";
import { Facts } from "./Facts";
import { Felt } from "./Felt";
import type { Frame } from "./frames";
import { Hand } from "./Hand";
import { promptFor } from "./narration";
import { Players } from "./players";
import { Result } from "./Result";
import { handIsOver, type Scene } from "./scene";
import { Plate } from "./Seat";
import { Travel } from "./Travel";
import { useFocusOnTurn } from "./useFocusOnTurn";
import type { LiveTable } from "./useLiveTable";
import { useMoves } from "./useMoves";

const AUTOMATIC_MS = 500;

/** Focus follows the turn, so a key held down would otherwise play on by itself. */
function ignoreHeldEnter(event: KeyboardEvent) {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
}

interface Props {
  live: LiveTable & { frame: Frame; latest: State };
  game: GameInfo;
  token?: string;
}

export function Table({ live, game, token }: Props) {
  const { frame, latest } = live;
  const settings = useSettings();
  const [said, say] = useState("");
  const [picked, setPicked] = useState<Card[]>([]);
  const [claimedHand, setClaimedHand] = useState<number>();
  const { state, play, holdUp } = useMoves(frame.state, token, live.receive, say);
  const message = holdUp || said;
  const [run] = useAction();
  const { view } = state;
  const screen = screenFor(game.name);
  const isCurrent =
    state.view.moves.length === latest.view.moves.length && view.hand_number === latest.view.hand_number;
  const moves = isCurrent ? state.legal_moves : [];
  const players = new Players(game, latest.seats, state.seat);
  const hinting = useHint(state, token, say);
  const hinted = (hinting.hint?.move.split(" ") ?? []).filter((word) => view.hand.includes(word));
  // Only the socket brings the count, and a move's answer may come just before it.
  const count = useRef(state.count);
  count.current = state.may_count
    ? (state.count ?? (isCurrent ? latest.count : null) ?? count.current)
    : null;
  const scene: Scene = {
    game,
    state: { ...state, count: count.current },
    view,
    players,
    winner: frame.winner,
    moves,
    play,
    picked,
    hinted,
  };
  const toPick = moves.length ? (screen.cardsToPick?.(scene) ?? 0) : 0;

  const isClaimed = claimedHand === view.hand_number && !handIsOver(view);
  const pace = (SPEEDS[settings.speed] ?? 1) * (isClaimed ? 0.4 : 1);
  live.pacer.pace = pace;
  const forced = moves.length === 1 ? moves.find(isCard) : undefined;
  const claim = moves.length ? state.claim : null;
  const automatic = isClaimed ? (claim ?? forced) : settings.playForced && !state.lesson ? forced : undefined;
  useEffect(() => {
    if (!automatic) return;
    const timer = setTimeout(() => play(automatic), AUTOMATIC_MS * pace);
    return () => clearTimeout(timer);
  }, [automatic, frame]);

  useEffect(() => setPicked([]), [view.phase]);
  useEffect(() => say((last) => (moves.length || last.startsWith("Wait") ? "" : last)), [frame]);
  useTitle(moves.length ? `Your turn · ${game.title}` : `${game.title} · Oddtrick`);
  useFocusOnTurn(moves.length > 0 || handIsOver(view), `${view.phase} ${view.moves.length}`);

  function choose(card: Card) {
    say("");
    if (toPick) {
      if (picked.includes(card)) setPicked(picked.filter((other) => other !== card));
      else if (picked.length < toPick) setPicked([...picked, card]);
      else say(`That is ${toPick} already. Take one back first.`);
    } else if (moves.includes(card)) play(card);
    else if (moves.length) say(state.refusals[card] ?? `Not yet. ${promptFor(scene)}`);
    else if (state.turn !== null && state.turn !== state.seat)
      say(`Wait: it is ${players.whose(state.turn)} turn.`);
  }

  function rewind(to: "choice" | "deal") {
    setClaimedHand(undefined);
    run(() => takeBack(state.id, to, token).then(live.receive, (error: unknown) => say(reasonFor(error))));
  }

  const missing = isCurrent ? missingSeat(latest) : undefined;
  const absence = missing !== undefined && (
    <Absence table={state.id} seat={missing} players={players} token={token} />
  );

  return (
    <Travel pace={pace}>
      <div class="table" data-phase={view.phase} data-seats={game.seats} data-over={handIsOver(view)}>
        <Bar scene={scene} latest={latest} token={token} />
        <Facts scene={scene} latest={latest} />
        <main onKeyDown={ignoreHeldEnter}>
          {handIsOver(view) ? (
            <Result
              scene={scene}
              latest={latest}
              token={token}
              message={message}
              absence={absence}
              onRewind={rewind}
            />
          ) : (
            <>
              {state.seat !== null && (
                <Coach
                  {...{ scene, hinting }}
                  allowsHints={latest.hints}
                  onTakeBack={latest.may_take_back ? () => rewind("choice") : undefined}
                />
              )}
              <Felt
                scene={scene}
                onClaim={claim && !isClaimed ? () => setClaimedHand(view.hand_number) : undefined}
              />
              <div class="prompt-row">
                {state.seat !== null && <Plate scene={scene} seat={state.seat} />}
                {absence || (
                  <p class="prompt" data-mine={moves.length > 0} data-refusal={message !== ""}>
                    {message || promptFor(scene)}
                  </p>
                )}
              </div>
              {state.seat === null ? (
                <p class="watching">You are watching. Hands are shown when the play ends.</p>
              ) : (
                <Hand scene={scene} isPicking={toPick > 0} onChoose={choose} />
              )}
            </>
          )}
          <p class="unseen" role="alert">
            {!handIsOver(view) && message}
          </p>
          <Commentary scene={scene} />
        </main>
      </div>
    </Travel>
  );
}
