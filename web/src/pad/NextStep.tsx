import { useLayoutEffect, useRef } from "preact/hooks";
import { IS_STATIC_SITE } from "../platform/build";
import { useSheet } from "../routing/useSheet";
import type { Entry, NewChange } from "../transport/schema";
import { Confirm } from "../ui/Confirm";
import { pluralize } from "../ui/format";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { EntryForm } from "./EntryForm";
import { termsOf, type Expected } from "./expected";
import { draftsFor, removeWaiting, saveDrafts, saveWaiting, type Correction, type Waiting } from "./outbox";
import { answersFrom } from "./questions";
import { returnAddressOf } from "./returnAddress";
import type { LivePad } from "./usePad";
import { describeChange, SENT } from "./wording";

interface Props {
  live: LivePad;
  expected: Expected;
}

/** Shows what the pad's keeper is to do next: mend a refusal, finish a correction, add a hand or play again. */
export function NextStep(props: Props) {
  const { pad, lines } = props.expected;
  const [first] = props.live.waiting;
  const { correction } = draftsFor(pad.id);
  if (first?.refusal) return <Refused {...props} refused={first} />;
  if (correction) return <CorrectHand {...props} correction={correction} />;
  if (termsOf(pad, lines.length)) return <AddHand {...props} />;
  // A pad whose result is awaited elsewhere is for one game, so that no later game is sent in its place.
  return returnAddressOf(pad.id) ? null : <NextGame {...props} />;
}

/** A form can outlive its hand, as when another tab removes that. It then asks as the nearest hand did. */
const nearestTerms = ({ pad }: Expected, hand: number) => termsOf(pad, hand) ?? pad.hands.at(-1)!;

function AddHand({ live, expected: { pad, lines, gameNumber } }: Props) {
  const last = lines.at(-1);
  function add(entry: Entry) {
    // Two presses can come before one redraw, and the first has emptied the draft.
    if (!Object.keys(draftsFor(pad.id).draft.answers).length) return;
    live.send({ action: "add", entry, game_number: gameNumber });
    saveDrafts(pad.id, { draft: { answers: {} } });
  }
  return (
    <EntryForm
      pad={pad}
      terms={termsOf(pad, lines.length)!}
      number={lines.length + 1}
      isCorrection={false}
      answers={draftsFor(pad.id).draft.answers}
      lastHandNews={
        last && `Hand ${lines.length} is on the sheet${last.waiting ? `, waiting to be ${SENT}` : ""}.`
      }
      isSending={last?.waiting?.change.action === "add" && !live.connection.outage}
      onAnswer={(answers) => saveDrafts(pad.id, { draft: { answers } })}
      onSubmit={add}
    />
  );
}

function CorrectHand({ live, expected, correction }: Props & { correction: Correction }) {
  const { pad } = expected;
  const { hand, version = expected.version, gameNumber, answers } = correction;
  const close = () => saveDrafts(pad.id, { correction: undefined });
  useBackToCancel(close);
  function finish(change: Pick<NewChange, "action" | "entry">) {
    if (draftsFor(pad.id).correction) live.send({ ...change, hand, version, game_number: gameNumber });
    close();
  }
  return (
    <EntryForm
      {...{ pad, answers }}
      terms={nearestTerms(expected, hand)}
      number={hand + 1}
      isCorrection
      onAnswer={(answers) => saveDrafts(pad.id, { correction: { ...correction, answers } })}
      onSubmit={(entry) => finish({ action: "correct", entry })}
    >
      <button type="button" onClick={() => finish({ action: "remove" })}>
        Remove this hand
      </button>
      <button type="button" onClick={close}>
        Cancel
      </button>
    </EntryForm>
  );
}

/** Gives a correction an entry in the browser's history while it is shown, so that Back cancels only that. */
function useBackToCancel(cancel: () => void) {
  const [sheet, setSheet] = useSheet<"open">("pad correction");
  const hasOpened = useRef(false);
  useLayoutEffect(() => {
    if (sheet) hasOpened.current = true;
    else if (hasOpened.current) cancel();
    else setSheet("open");
  }, [sheet]);
}

function Refused({ live, expected, refused }: Props & { refused: Waiting }) {
  const [sheet, setSheet] = useSheet<"discard">("pad refusal");
  const { pad, lines } = expected;
  const { change, order, refusal = "" } = refused;
  const answers = refused.answers ?? (change.entry && answersFrom(pad, change.entry));
  const isCorrection = change.action === "correct";
  const hand = change.hand ?? lines.findIndex(({ waiting }) => waiting === refused);
  const discard = () => removeWaiting(pad.id, change);

  function sendAgain(entry: Entry) {
    const stored = live.connection.pad!;
    const place = isCorrection ? { version: stored.version } : { game_number: stored.earlier_games.length };
    // It keeps its id, so it has one effect even if two tabs put it right.
    saveWaiting(pad.id, { change: { ...change, ...place, entry }, order });
    live.connection.wake();
  }

  if (!answers)
    return (
      <section class="paper entry" aria-labelledby="entry">
        <h2 id="entry">{describeChange(pad, change)} was not made</h2>
        <Problem>{refusal}</Problem>
        <div class="pad-actions">
          <button onClick={discard}>Dismiss</button>
        </div>
      </section>
    );
  return (
    <>
      <EntryForm
        {...{ pad, answers, refusal, isCorrection }}
        terms={nearestTerms(expected, hand)}
        number={hand + 1}
        onAnswer={(answers) => saveWaiting(pad.id, { ...refused, answers })}
        onSubmit={sendAgain}
      >
        <button type="button" onClick={() => setSheet("discard")}>
          Discard it
        </button>
      </EntryForm>
      {sheet && (
        <Confirm title="Discard it?" action="Discard" onConfirm={discard} onClose={() => setSheet(undefined)}>
          <p>This was not stored, and will be lost.</p>
          <p>{describeChange(pad, change, hand)}</p>
        </Confirm>
      )}
    </>
  );
}

function NextGame({ live, expected: { pad, gameNumber } }: Props) {
  const [run, problem, isBusy] = useAction();
  const firstLate = pad.hands.findIndex(({ points }) => !points);
  const isHeld = isBusy || live.waiting.length > 0;
  const next = { action: "next-game", game_number: gameNumber } as const;
  return (
    <section class="paper entry" aria-labelledby="entry">
      <h2 id="entry" tabIndex={-1}>
        Play another game?
      </h2>
      <p class="remark">
        It has the same {IS_STATIC_SITE ? "players and rules" : "players, rules and watchers’ link"}, and{" "}
        <bdi>{pad.names[pad.next_game[0]!.dealer]}</bdi> deals first.
      </p>
      <div class="pad-actions">
        <button class="primary" disabled={isHeld} onClick={() => live.send(next)}>
          Next game
        </button>
        {firstLate >= 0 && (
          <button
            disabled={isHeld}
            onClick={() => run(() => live.connection.changeNow({ ...next, hand: firstLate }, pad.version))}
          >
            Move the {pluralize(pad.hands.length - firstLate, "uncounted hand")} to the next game
          </button>
        )}
      </div>
      <Problem>{problem}</Problem>
    </section>
  );
}
