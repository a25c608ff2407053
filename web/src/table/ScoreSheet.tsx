import type { Scene } from "../games/scene";
import { formatNumber, formatSigned } from "../ui/format";

export function ScoreSheet({ scene: { state, view, players } }: { scene: Scene }) {
  if (!view.sheet.length) return <p>No hand has been scored yet.</p>;
  return (
    <table class="sheet">
      <thead>
        <tr>
          <th scope="col">Hand</th>
          {players.sides.map((side) => (
            <th key={side} scope="col">
              {players.sideName(side)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {view.sheet.map(({ score }, i) => (
          <tr key={i}>
            <th scope="row">{i + 1}</th>
            {players.sides.map((side) => (
              <td key={side}>
                {formatSigned(score.points[side] ?? 0)}
                <small>{state.results[i]?.[side]}</small>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          {players.sides.map((side) => (
            <td key={side}>{formatNumber(view.scores[side] ?? 0)}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
