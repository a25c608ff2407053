import type { ReportingTable } from "../../transport/schema";

/** Says where each of the last round's players goes, and offers the new round at this table. */
export function Moves({ state: { table, current, previous }, onGoOn }: Props) {
  if (!previous?.moves.length) return null;
  return (
    <section class="paper" aria-labelledby="moves">
      <h2 id="moves">{previous.name} is over</h2>
      <ul class="phone-moves">
        {previous.moves.map((move, at) => (
          <li key={at}>{move}</li>
        ))}
      </ul>
      <small>If you move, scan the code on your new table.</small>
      {current ? (
        <div class="phone-actions">
          <button class="primary" onClick={onGoOn}>
            On to {current.is_playoff && "the "}
            {current.name.toLowerCase()} at table {table + 1}
          </button>
        </div>
      ) : (
        <p>Nobody plays at this table in the new round.</p>
      )}
    </section>
  );
}

interface Props {
  state: ReportingTable;
  onGoOn: () => void;
}
