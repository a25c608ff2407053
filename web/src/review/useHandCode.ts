import { useEffect, useState } from "preact/hooks";
import { HAND_CODE } from "../routing/paths";
import { useAddressText } from "../routing/useAddressText";
import { device } from "../transport";
import { errorMessage } from "../transport/errors";
import type { ReviewState } from "../transport/schema";

/**
 * Gives the code that carries a review's hand in a link, on the static site. A stored review's is kept in its address
 * too, so that a copy of the address bar opens on another device.
 */
export function useHandCode(review: ReviewState, given?: string): { code?: string; problem: string } {
  const [made, setMade] = useState<string>();
  const [problem, setProblem] = useState("");
  // Once every move has been judged, the code carries the judgements as well.
  useEffect(() => {
    if (given) return;
    device?.handLinks
      .getCode(review.id, review.hand)
      .then(setMade, (error: unknown) => setProblem(errorMessage(error)));
  }, [review.is_done]);
  useAddressText(HAND_CODE, made);
  return { code: given ?? made, problem };
}
