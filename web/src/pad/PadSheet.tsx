import type { PadState } from "../transport/schema";
import { formatNumber, formatSigned } from "../ui/format";

export function PadSheet({ pad, onCorrect }: { pad: PadState; onCorrect?: (hand: number) => void }) {
  if (!pad.hands.length) return <p>No hand has been scored yet.</p>;
  return (
    <table class="sheet">
      <thead>
        <tr>
          <th scope="col">Hand</th>
          {pad.sides.map((name, side) => (
            <th key={side} scope="col">
              <bdi>{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {pad.hands.map(({ points, arithmetic, totals }, hand) => (
          <tr key={hand}>
            <th scope="row">
              {onCorrect ? (
                <button aria-label={`Correct hand ${hand + 1}`} onClick={() => onCorrect(hand)}>
                  {hand + 1}
                </button>
              ) : (
                hand + 1
              )}
            </th>
            {points ? (
              points.map((gain, side) => (
                <td key={side}>
                  {gain !== 0 && <span class="gain">{formatSigned(gain)} →</span>}{" "}
                  <b>{formatNumber(totals![side]!)}</b>
                  <small>{arithmetic![side]}</small>
                </td>
              ))
            ) : (
              <td colSpan={pad.sides.length}>
                <small>Not counted, as the game was over.</small>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
