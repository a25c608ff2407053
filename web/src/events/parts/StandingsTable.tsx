import { Link } from "wouter-preact";
import type { Standings } from "../../transport/schema";

interface Props {
  standings: Standings;
  /** Makes each name a link. */
  pathOf?: (entrant: number) => string;
}

export function StandingsTable({ standings: { columns, rows, explanation }, pathOf }: Props) {
  return (
    <table class="event-standings" data-figures={columns.length}>
      <caption>{explanation}</caption>
      <thead>
        <tr>
          <th scope="col">Place</th>
          <th scope="col">Name</th>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ entrant, place, is_shared, name, notes, cells }) => (
          <tr key={entrant}>
            <td>{is_shared ? `${place}=` : place}</td>
            <th scope="row">
              {pathOf ? <Link href={pathOf(entrant)}>{name}</Link> : name}
              {notes.length > 0 && <small>{notes.join("; ")}</small>}
            </th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
