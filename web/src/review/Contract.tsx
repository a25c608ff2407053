import { moveLabel } from "../cards/names";
import type { Players } from "../players/players";
import type { ReviewLine, ReviewStep } from "../transport/schema";
import { capitalize } from "../ui/format";

interface Props {
  /** The real hand, or the line that is on show. */
  shown: Pick<ReviewLine, "contract" | "steps">;
  step: ReviewStep;
  players: Players;
}

/** Keeps the contract and the trumps in sight from the first move, with each side's tricks so far. */
export function Contract({ shown: { contract, steps }, step, players }: Props) {
  const { trump, low, ace_is_worst, tricks_needed } = steps.at(-1)!;
  const suit = trump ? `${trump} are trumps` : "no trumps";
  const order = ace_is_worst ? ", low wins, ace worst" : low ? ", low wins" : "";
  const declaring = contract && players.sideOf(contract.declarer);
  return (
    <p>
      <b>
        {contract
          ? `${players.name(contract.declarer)}: ${moveLabel(contract.bid)}${trump ? ` in ${trump}` : order || ", high wins"}`
          : capitalize(suit)}
        {contract && trump && ace_is_worst && ", ace worst"}
      </b>
      <span>
        {capitalize(players.game.trick_word)}s
        {players.sides.map((side) => (
          <span key={side} data-side={side}>
            {" "}
            <span class="marker" role="img" aria-label={players.sideName(side)}>
              {players.marker(side)}
            </span>
            {step.tricks[side]}
            {side === declaring && ` of ${tricks_needed?.[side]}`}
          </span>
        ))}
      </span>
    </p>
  );
}
