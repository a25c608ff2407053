import type { EventTable } from "../../transport/schema";
import type { Desk } from "./useDesk";

/** Says whether new scores could change the seats in play. Only the draw of a play-off hangs on more than who won. */
export function couldReseat(
  { state }: Desk,
  { round, may_reseat }: { round: number; may_reseat: boolean },
  { result }: EventTable,
  [first = 0, second = 0]: number[],
): boolean {
  const winner = first === second ? null : Number(second > first);
  return may_reseat && (winner !== result?.winner || (!state.is_drive && round < state.rounds));
}

interface Props {
  desk: Desk;
  isBusy: boolean;
  onAnswer: (reseat: boolean) => void;
}

export function ReseatQuestion({ desk: { state }, isBusy, onAnswer }: Props) {
  const next = `${state.current?.is_playoff ? "the " : ""}${state.current?.name.toLowerCase()}`;
  return (
    <div class="callout" tabIndex={-1} role="group" aria-labelledby="desk-reseat">
      <p id="desk-reseat">
        This can change who sits where. <b>Have people started {next}?</b>
      </p>
      <div class="desk-buttons">
        <button disabled={isBusy} onClick={() => onAnswer(true)}>
          Not yet: seat them again
        </button>
        <button disabled={isBusy} onClick={() => onAnswer(false)}>
          Yes: keep the seats
        </button>
      </div>
    </div>
  );
}
