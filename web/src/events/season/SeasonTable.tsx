import type { Season, SeasonScore } from "../../transport/schema";
import { evenRuns } from "../paper/cardLayout";
import { shortDay, titleAndDay } from "../paper/days";

/** These many evenings fit across a page: with one figure in each, and with two. */
const ACROSS = { one: 10, two: 6 };

const scoreText = (score?: SeasonScore | null) =>
  !score ? "–" : score.counts ? score.text : `(${score.text})`;

export function SeasonTable({ title, season, isFresh }: { title: string; season: Season; isFresh: boolean }) {
  const { columns, evenings, rows } = season;
  const numbered = evenings.map((evening, at) => ({ ...evening, at }));
  const runs = evenRuns(numbered, columns.length > 1 ? ACROSS.two : ACROSS.one);
  const notes = [
    season.explanation,
    columns.length > 1 && "Each evening shows the games won, and then the difference.",
    rows.some(({ scores }) => scores.some((score) => score && !score.counts)) &&
      "Those in brackets do not count.",
    evenings.some(({ is_over }) => !is_over) && "An evening marked * is not finished.",
    ...season.left_out.map(({ reason }) => `An evening was left out. ${reason}`),
  ];
  return (
    <article class="event-sheets event-result-sheet event-season" aria-busy={!isFresh}>
      <header>
        <h2>
          <bdi>{title}</bdi>
        </h2>
        <p>{notes.filter(Boolean).join(" ")}</p>
      </header>
      {runs.map((run, index) => (
        <div
          key={index}
          data-scrolls-sideways
          tabIndex={0}
          role="region"
          aria-label={`Part ${index + 1} of the table`}
        >
          <table class="event-standings">
            <thead>
              <tr>
                {["Place", "Name", ...columns, "Played"].map((column) => (
                  <th key={column} scope="col">
                    {column}
                  </th>
                ))}
                {run.map(({ at, day, is_over }) => (
                  <th key={at} scope="col" class="event-season-score">
                    {at + 1}
                    {is_over ? "" : "*"}
                    {day && <small>{shortDay(day)}</small>}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ place, is_shared, name, cells, played, scores }, row) => (
                <tr key={row}>
                  <td>{is_shared ? `${place}=` : place}</td>
                  <th scope="row">{name}</th>
                  {cells.map((cell, column) => (
                    <td key={column}>
                      <b>{cell}</b>
                    </td>
                  ))}
                  <td>{played}</td>
                  {run.map(({ at }) => (
                    <td key={at} class="event-season-score">
                      {scoreText(scores[at])}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      ))}
      <ol>
        {evenings.map((evening) => (
          <li key={evening.id}>
            <bdi>{titleAndDay(evening)}</bdi>
            {!evening.is_over && " (not finished)"}
          </li>
        ))}
      </ol>
    </article>
  );
}
