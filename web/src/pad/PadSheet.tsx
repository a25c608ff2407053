import "../styles/pad-hands.css";
import type { PadState } from "../transport/schema";
import { formatNumber } from "../ui/format";
import type { Line } from "./expected";
import { describeEntry, SENT, unbrokenEnd } from "./wording";

interface Props {
  pad: PadState;
  lines: Line[];
  title: string;
  /** With this, each hand's number is a button. */
  onCorrect?: (hand: number) => void;
  isHeld?: boolean;
}

/** Shows one game's hands. */
export function PadSheet({ pad, lines, title, onCorrect, isHeld }: Props) {
  if (!lines.length) return <p>No hand has been scored yet.</p>;
  return (
    <div class="pad-hands">
      <table class="sheet" aria-label={title}>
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
          {lines.map((line, hand) => (
            <tr key={hand} data-waiting={Boolean(line.waiting)}>
              <th scope="row">
                {onCorrect ? (
                  <button
                    aria-label={`Correct ${line.hand ? "hand" : "waiting hand"} ${hand + 1}`}
                    disabled={isHeld}
                    onClick={() => onCorrect(hand)}
                  >
                    {hand + 1}
                  </button>
                ) : (
                  hand + 1
                )}
              </th>
              <Cells pad={pad} line={line} />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Cells({ pad, line: { hand, waiting } }: { pad: PadState; line: Line }) {
  const entry = waiting ? waiting.change.entry : hand?.entry;
  if (waiting || !hand?.points) {
    const wait = waiting?.refusal ? "Refused, and not counted" : `Waiting to be ${SENT}`;
    return (
      <td colSpan={pad.sides.length}>
        <i>{waiting ? wait : "Not counted, as the game was over."}</i>
        <small>{entry && describeEntry(pad, entry)}</small>
      </td>
    );
  }
  return (
    <>
      {hand.points.map((gain, side) => (
        <td key={side} data-side={pad.sides[side]}>
          <span class="running-total">
            Total <b>{formatNumber(hand.totals![side]!)}</b>
          </span>
          {gain !== 0 && <span class="gain">{gain > 0 ? `Scored ${gain}` : `Lost ${-gain}`}</span>}
          <small>{unbrokenEnd(hand.arithmetic![side])}</small>
        </td>
      ))}
    </>
  );
}
