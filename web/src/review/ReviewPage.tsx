import { Link, Redirect } from "wouter-preact";
import { NotHere } from "../device/NotHere";
import { IS_STATIC_SITE } from "../platform/build";
import { readAddress } from "../routing/address";
import { atMove, HAND_CODE, sharedHandPath } from "../routing/paths";
import { numberInAddress } from "../routing/useAddressNumber";
import type { Catalogue } from "../transport/schema";
import { Notice } from "../ui/Notice";
import { HandReview } from "./HandReview";
import type { ReviewSource } from "./reviewSource";
import { useReview } from "./useReview";

export function ReviewPage({ source, catalogue }: { source: ReviewSource; catalogue: Catalogue }) {
  const { review, problem, isMissing } = useReview(source);
  const game = catalogue.games.find(({ name }) => name === review?.game);
  if (review && game) return <HandReview {...{ source, review, game, problem }} />;
  if (IS_STATIC_SITE && isMissing) {
    const code = /^[\w-]+/.exec(readAddress().searchParams.get(HAND_CODE) ?? "")?.[0];
    if (code) return <Redirect to={atMove(sharedHandPath(code), numberInAddress("move"))} replace />;
    return <NotHere what="review" />;
  }
  return (
    <Notice title="Review">
      <p role="status">{problem || "Laying out the cards…"}</p>
      <Link class="button" href="/">
        Home
      </Link>
    </Notice>
  );
}
