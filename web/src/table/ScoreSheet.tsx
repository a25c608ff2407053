import { minus, signed } from "../words";
import type { Scene } from "./scene";

export function ScoreSheet({ scene: { view, players } }: { scene: Scene }) {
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
                {signed(score.points[side] ?? 0)}
                <small>{score.arithmetic[side]?.split(":")[0]}</small>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">Total</th>
          {players.sides.map((side) => (
            <td key={side}>{minus(view.scores[side] ?? 0)}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
