import { frameDuration, framesBetween, type Frame } from "../../table/frames";
import type { Attempt, Beat } from "../../transport/schema";

/** A shot is a frame of the table, with the beat whose words go with it. */
export interface Shot extends Frame {
  beat: Beat;
}

const LINE_MOVE_MS = 1000;
const READING_MS_A_LETTER = 45;
/** Words that stay on show need not hold the table up for longer than this. */
const LONGEST_GLANCE_MS = 3500;

/** A won trick may stay on the table for good, so its side's count does not wait for it to be gathered. */
const counted = (frame: Frame, { state: { view } }: Beat): Frame =>
  frame.winner === undefined
    ? frame
    : { ...frame, state: { ...frame.state, view: { ...frame.state.view, tricks: view.tricks } } };

/** Returns the shots of an answer. The trick that ends an exercise is left on the table, unless a draw follows it. */
export function shotsOf({ beats, line }: Pick<Attempt, "beats" | "line">): Shot[] {
  const all = [...beats, ...line];
  const shots = all.flatMap((beat, i) =>
    framesBetween(all[i - 1]?.state, beat.state).map((frame) => ({ ...counted(frame, beat), beat })),
  );
  if (all.at(-1)!.result === "playing") return shots;
  const [trick, after] = shots.slice(-2);
  if (trick!.winner !== undefined && trick!.state.view.hand.length === after!.state.view.hand.length)
    shots.pop();
  const last = shots.pop()!;
  return [...shots, { ...last, state: { ...last.state, turn: null } }];
}

/** Returns how long a shot stays before the next. New words are given time to be read. */
export function shotDuration(shots: Shot[], at: number, pace: number): number {
  const [earlier, shot, next] = [shots[at - 1], shots[at]!, shots[at + 1]!];
  const { text, result } = shot.beat;
  const least = result === "playing" ? 0 : LINE_MOVE_MS * pace;
  const usual = Math.max(least, frameDuration(earlier, shot, next, pace));
  if (text === earlier?.beat.text) return usual;
  const reading = text.length * READING_MS_A_LETTER;
  const willGo = shots.at(-1)!.beat.text !== text;
  const needsTable = shot.winner !== undefined || result !== "playing";
  return Math.max(usual, pace * (willGo ? reading : needsTable ? Math.min(reading, LONGEST_GLANCE_MS) : 0));
}
