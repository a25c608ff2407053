import { reviewPath } from "../routing/paths";
import { goTo } from "../routing/router";
import { saveReviewOrigin } from "../storage/reviewOrigins";
import { transport } from "../transport";
import type { State } from "../transport/schema";

/** Goes to the review of a table's latest finished hand. */
export async function reviewLastHand(state: Pick<State, "id" | "seat">): Promise<void> {
  const { id, hands } = await transport.reviewTable(state.id);
  saveReviewOrigin(id, { table: state.id, seat: state.seat });
  goTo(reviewPath(id, hands - 1));
}

export async function reviewFile(file: File): Promise<void> {
  goTo(reviewPath((await transport.reviewRecord(file)).id, 0));
}
