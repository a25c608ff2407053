import { SUIT_SIGNS } from "../cards/names";
import type { Scene } from "../games/scene";
import type { Suit } from "../transport/schema";

const RANKS: Record<number, [string, string]> = {
  11: ["J", "jack"],
  12: ["Q", "queen"],
  13: ["K", "king"],
  14: ["A", "ace"],
  15: ["little joker", "little joker"],
  16: ["big joker", "big joker"],
};

const Sign = ({ suit }: { suit: Suit }) => (
  <span class="suit" data-suit={suit} role="img" aria-label={suit}>
    {SUIT_SIGNS[suit]}
  </span>
);

/** Shows what a careful player would remember: the trumps out, the best cards left and the voids. */
export function CountPanel({ scene: { state, players } }: { scene: Scene }) {
  const { count } = state;
  if (!count) return null;
  const voids = players.clockwise.filter((seat) => count.voids[seat]?.length);
  return (
    <div class="count" tabIndex={0} role="group" aria-label="The count">
      <dl>
        {count.trumps_out !== null && (
          <div>
            <dt>Trumps out</dt>
            <dd>{count.trumps_out}</dd>
          </div>
        )}
        <div>
          <dt>Best left</dt>
          <dd>
            {count.best_left.map(({ suit, rank, is_yours }) => (
              <span key={suit} data-yours={is_yours}>
                <Sign suit={suit} />
                <span aria-hidden="true">{RANKS[rank]?.[0] ?? rank}</span>
                <span class="unseen">
                  {RANKS[rank]?.[1] ?? rank}
                  {is_yours && ", yours"}
                </span>
              </span>
            ))}
          </dd>
        </div>
        <div>
          <dt>Run out</dt>
          <dd>
            {voids.map((seat) => (
              <span key={seat} class="void">
                <bdi>{players.name(seat)}</bdi>{" "}
                {count.voids[seat]!.map((suit) => (
                  <Sign key={suit} suit={suit} />
                ))}
              </span>
            ))}
            {!voids.length && "nobody yet"}
          </dd>
        </div>
      </dl>
      {count.pile && <p>Cards still out may be in the {count.pile}.</p>}
    </div>
  );
}
