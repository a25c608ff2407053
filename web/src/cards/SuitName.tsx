import type { Suit } from "../transport/schema";
import { capitalize } from "../ui/format";
import { SUIT_SIGNS } from "./names";

export const SuitName = ({ suit }: { suit: Suit }) => (
  <>
    <span class="suit" data-suit={suit} aria-hidden="true">
      {SUIT_SIGNS[suit]}
    </span>{" "}
    {capitalize(suit)}
  </>
);
