import { reviewPath } from "../routing/paths";
import { goTo } from "../routing/router";
import { isExport } from "../storage/exportFormat";
import { saveReviewOrigin } from "../storage/reviewOrigins";
import { transport } from "../transport";
import { failedWith } from "../transport/errors";
import type { State } from "../transport/schema";
import { capitalize } from "../ui/format";

/** Goes to the review of a table's latest finished hand. */
export async function reviewLastHand(state: Pick<State, "id" | "seat">): Promise<void> {
  const { id, hands } = await transport.reviewTable(state.id);
  saveReviewOrigin(id, { table: state.id, seat: state.seat });
  goTo(reviewPath(id, hands - 1));
}

/** Makes the review of a saved game, and returns its path. */
export async function reviewFile(file: File): Promise<string> {
  if (await isExport(file))
    throw new Error("That is a copy of your games. Open Your games, and choose Bring in a copy.");
  try {
    return reviewPath((await transport.reviewRecord(file)).id, 0);
  } catch (error) {
    if (!failedWith(error, "rejected")) throw error;
    const cause = capitalize(error.message);
    const advice = "Download, beside a game in Your games, saves the right kind of file.";
    throw new Error(`That is not a game that can be reviewed. ${advice} ${cause}`, { cause: error });
  }
}
