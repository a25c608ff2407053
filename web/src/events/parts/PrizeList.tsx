import type { EventPrize } from "../../transport/schema";

export function PrizeList({ prizes }: { prizes: EventPrize[] }) {
  return (
    <dl class="event-prizes">
      {prizes.map(({ title, winners }) => (
        <div key={title}>
          <dt>{winners.length > 1 ? `${title}, shared` : title}</dt>
          {winners.map(({ entrant, name, score }) => (
            <dd key={entrant}>
              <b>{name}</b> <span>{score}</span>
            </dd>
          ))}
        </div>
      ))}
    </dl>
  );
}
