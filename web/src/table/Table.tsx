import { useEffect, useRef, useState } from "preact/hooks";
import { isCard } from "../cards/names";
import { Advice } from "../coach/Advice";
import { CoachButtons } from "../coach/CoachButtons";
import { CountPanel } from "../coach/CountPanel";
import { useHint } from "../coach/useHint";
import { handIsOver, type Scene } from "../games/scene";
import { Sentence } from "../games/Sentence";
import { useTurnDraft } from "../games/useTurnDraft";
import { Players } from "../players/players";
import { useSheet } from "../routing/useSheet";
import { useTitle } from "../routing/useTitle";
import { ConventionsDialog } from "../rules/ConventionsDialog";
import { SPEEDS, useSettings } from "../settings/settings";
import { useDraft } from "../storage/drafts";
import "../styles/prompt.css";
import type { Card } from "../transport/aliases";
import type { GameInfo, State } from "../transport/schema";
import { Outage } from "../ui/Notice";
import { useAbsence } from "./AbsentPlayer";
import { CardAnimator } from "./CardAnimator";
import { cardsToPick, chooseCard, ignoreHeldEnter } from "./choosing";
import { Commentary } from "./Commentary";
import { Facts } from "./Facts";
import { Felt } from "./Felt";
import type { Frame } from "./frames";
import { Hand } from "./Hand";
import { promptFor } from "./narration";
import { Result } from "./Result";
import { Scores } from "./Scores";
import { NamePlate, SeatNote } from "./Seat";
import { TopBar } from "./TopBar";
import { useFocusOnTurn } from "./useFocusOnTurn";
import type { LiveTable } from "./useLiveTable";
import { useMoves } from "./useMoves";
import { useRewind } from "./useRewind";

const AUTOMATIC_MS = 500;

/** A notice takes the prompt's place until the viewer's next turn, or only until the table next changes. */
const NO_NOTICE = { text: "", lastsOneFrame: false };

interface Props {
  live: LiveTable & { frame: Frame; latest: State };
  game: GameInfo;
  token?: string;
  /** Why the table cannot be followed just now, or "". */
  outage: string;
}

export function Table({ live, game, token, outage }: Props) {
  const { frame, latest } = live;
  const settings = useSettings();
  const [notice, setNotice] = useState(NO_NOTICE);
  const showMessage = (text: string) => setNotice(text ? { text, lastsOneFrame: false } : NO_NOTICE);
  const [picked, setPicked] = useTurnDraft<Card[]>(frame.state, "picked", []);
  const [claimedHand, setClaimedHand] = useDraft<number | undefined>(`table.${latest.id}.claimed`, undefined);
  const { state, play, delayNotice } = useMoves(frame.state, token, live.receive, showMessage);
  const message = delayNotice || notice.text;
  const { view } = state;
  const isCurrent =
    state.view.moves.length === latest.view.moves.length && view.hand_number === latest.view.hand_number;
  const moves = isCurrent ? state.legal_moves : [];
  const players = new Players(game, latest.seats, state.seat);
  const hintState = useHint(state, token, showMessage);
  const hinted = hintState.hint?.cards ?? [];
  // Only the live feed brings the count, and a move's answer may come just before it.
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
    hintedMove: hintState.hint?.move,
  };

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

  useEffect(() => setNotice((last) => (moves.length || last.lastsOneFrame ? NO_NOTICE : last)), [frame]);
  useTitle(moves.length ? `Your turn · ${game.title}` : `${game.title} · Oddtrick`);
  useFocusOnTurn(moves.length > 0 || handIsOver(view), `${view.phase} ${view.moves.length}`);

  function choose(card: Card) {
    showMessage("");
    if (moves.length) chooseCard(scene, card, setPicked, showMessage);
    else if (state.turn !== null && state.turn !== state.seat)
      setNotice({ text: `Wait: it is ${players.whose(state.turn)} turn.`, lastsOneFrame: true });
  }

  const rewind = useRewind(latest, token, live.receive, showMessage, () => setClaimedHand(undefined));
  const absence = useAbsence(latest, players, isCurrent, token);
  const [sheet, setSheet] = useSheet<"open">("conventions");
  const isOver = handIsOver(view);
  const isPlaying = state.seat !== null && !isOver;

  return (
    <CardAnimator pace={pace}>
      <div class="table-screen">
        <div class="table" data-phase={view.phase} data-seats={game.seats} data-over={isOver}>
          <Outage>{outage}</Outage>
          <TopBar scene={scene} latest={latest} token={token} />
          <main onKeyDown={ignoreHeldEnter}>
            <Facts scene={scene} />
            <div class="margin">
              <Scores scene={scene} latest={latest} />
              {isPlaying && settings.showCount && <CountPanel scene={scene} />}
              {isPlaying && <Advice scene={scene} hintState={hintState} />}
            </div>
            {isOver ? (
              <Result
                scene={scene}
                latest={latest}
                token={token}
                message={message}
                absence={absence}
                rewind={rewind}
              />
            ) : (
              <>
                <Felt
                  scene={scene}
                  onClaim={claim && !isClaimed ? () => setClaimedHand(view.hand_number) : undefined}
                />
                <div class="prompt-row">
                  {(!message && absence) || (
                    <p class="prompt" data-mine={moves.length > 0} data-refusal={message !== ""}>
                      <Sentence players={players} text={message || promptFor(scene)} />
                    </p>
                  )}
                  {state.seat !== null && (
                    <>
                      <div class="own-seat">
                        <NamePlate scene={scene} seat={state.seat} />
                        <SeatNote scene={scene} seat={state.seat} />
                      </div>
                      <CoachButtons
                        scene={scene}
                        onHint={latest.hints ? hintState.ask : undefined}
                        onTakeBack={latest.may_take_back ? () => rewind.ask("choice") : undefined}
                        onConventions={() => setSheet("open")}
                        isTakingBack={rewind.isBusy}
                      />
                    </>
                  )}
                </div>
                {isPlaying ? (
                  <Hand scene={scene} isPicking={cardsToPick(scene) > 0} onChoose={choose} />
                ) : (
                  <p class="watching">You are watching. Hands are shown when the play ends.</p>
                )}
              </>
            )}
            <p class="unseen" role="alert">
              {!isOver && message}
            </p>
            <Commentary scene={scene} />
          </main>
          {rewind.dialog}
          {sheet && <ConventionsDialog game={game} rules={view.rules} onClose={() => setSheet(undefined)} />}
        </div>
      </div>
    </CardAnimator>
  );
}
