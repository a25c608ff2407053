import { SendButton } from "../daily/SendHand";
import { IS_STATIC_SITE } from "../platform/build";
import { atMove, reviewPath } from "../routing/paths";
import { Invite } from "../sharing/Invite";
import type { ReviewState } from "../transport/schema";
import { Dialog } from "../ui/Dialog";
import { ShareHand } from "./ShareHand";

interface Props {
  review: ReviewState;
  /** This is there for a hand that came in a link. */
  code?: string;
  move?: number;
  seat: number | null;
  onClose: () => void;
}

export function ShareSheet({ review, code, move, seat, onClose }: Props) {
  return (
    <Dialog title="Share this review" onClose={onClose}>
      {IS_STATIC_SITE ? (
        <ShareHand code={code ?? review.code} move={move} />
      ) : (
        <>
          <p>
            The link shows the finished hands, and opens at this move. It does not lead to the table, or to
            any hand in play.
          </p>
          <Invite path={atMove(reviewPath(review.id, review.hand), move)} what="review" />
        </>
      )}
      <div class="send-to-play">
        <p>Or let a friend play these cards first.</p>
        <SendButton
          source={
            code
              ? { source: "link", id: code, hand: 0 }
              : { source: "review", id: review.id, hand: review.hand }
          }
          seats={review.seats}
          seat={seat}
        />
      </div>
    </Dialog>
  );
}
