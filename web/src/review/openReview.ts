import { reviewRecord, reviewTable } from "../api/http";
import type { State } from "../api/types";
import { goTo, reviewPath } from "../navigation";
import { keepOrigin } from "../storage";

const LARGEST_RECORD = 64 * 1024;

/** Goes to the review of a table's latest finished hand. */
export async function reviewLastHand(state: Pick<State, "id" | "seat">): Promise<void> {
  const { id, hands } = await reviewTable(state.id);
  keepOrigin(id, { table: state.id, seat: state.seat });
  goTo(reviewPath(id, hands - 1));
}

export async function reviewFile(file: File): Promise<void> {
  // A browser reports a large upload that is refused as a lost connection.
  if (file.size > LARGEST_RECORD)
    throw new Error("That file is over 64 KB. Use oddtrick review in a terminal.");
  goTo(reviewPath((await reviewRecord(file)).id, 0));
}
