import type { Desk } from "./useDesk";

interface Props {
  desk: Desk;
  /** The round that is shown. */
  number: number;
  show: (round: number) => void;
}

/** Leads to the last round in one tap, and from there to any other. */
export function RoundChooser({ desk: { state }, number, show }: Props) {
  if (state.round === 0) return null;
  const nameOf = (round: number) => state.stages[round - state.rounds] ?? `Round ${round + 1}`;
  if (number === state.round)
    return (
      <div class="desk-buttons">
        <button key="earlier" onClick={() => show(number - 1)}>
          See or correct {number > state.rounds && "the "}
          {nameOf(number - 1).toLowerCase()}
        </button>
      </div>
    );
  return (
    <div class="desk-buttons">
      <select
        aria-label="Round shown"
        value={number}
        onChange={({ currentTarget }) => show(Number(currentTarget.value))}
      >
        {Array.from({ length: state.round }, (_, round) => (
          <option key={round} value={round}>
            {nameOf(round)}
          </option>
        ))}
      </select>
      <button class="primary" onClick={() => show(state.round)}>
        Go to {state.current ? state.current.name.toLowerCase() : "the prizes"}
      </button>
    </div>
  );
}
