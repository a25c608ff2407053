import { Fragment } from "preact";
import { shortened, splitNumber } from "./names";
import type { Players } from "./players";

/** Names a player, or all of a side, after the shape that marks the side. Each name is cut short by itself. */
export function PlayerLabel({ players, seats }: { players: Players; seats: number[] }) {
  return (
    <span class="who">
      <span class="marker" aria-hidden="true">
        {players.marker(seats[0]!)}
      </span>
      {seats.map((seat, i) => {
        const [name, number] = splitNumber(seat === players.me ? players.name(seat) : players.label(seat));
        return (
          <Fragment key={seat}>
            {i > 0 && <span> & </span>}
            <bdi>{seats.length > 1 ? shortened(name, players.bareNames) : name}</bdi>
            {number && <span class="namesake">{number}</span>}
          </Fragment>
        );
      })}
    </span>
  );
}
