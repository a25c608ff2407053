import type { Entry } from "../listing/entries";
import { forgetReviewOrigins, reviewsOf } from "../storage/reviewOrigins";
import { amendTickets, forgetTicket, tableTickets } from "../storage/tickets";
import { device } from "../transport";
import { dropUnsentWork } from "./export/padWork";

export type Undo = () => Promise<void>;

/** Drops all that this browser has of an entry, and returns a function that puts it back. */
export async function forget(entry: Entry): Promise<Undo> {
  // The game goes first and comes back first, so that a failure changes nothing.
  const restoreGame = await deleteGame(entry);
  const restoreKey = dropKey(entry);
  return async () => {
    await restoreGame?.();
    restoreKey();
  };
}

/** Deletes a game and its reviews from the static site's database. A server's client has none. */
async function deleteGame({ kind, id }: Entry): Promise<Undo | undefined> {
  if (!device || device.status().isUnsaved) return undefined;
  const reviews = reviewsOf(id);
  const putBack = await device.storedGames.remove([
    { kind, id },
    ...reviews.map((review) => ({ kind: "reviews" as const, id: review })),
  ]);
  const restoreOrigins = forgetReviewOrigins(reviews);
  return () => putBack().then(restoreOrigins);
}

function dropKey({ kind, id, ticket }: Entry): () => void {
  // A rematch has the token of the table before it, which would otherwise offer it again.
  const before = Object.entries(tableTickets()).filter(
    ([other, { token, about, began = 0, hidesRematch }]) =>
      other !== id &&
      token === ticket.token &&
      !hidesRematch &&
      (about?.rematch ? about.rematch === id : began < (ticket.began ?? 0)),
  );
  const hideRematch = (hidesRematch?: true) =>
    amendTickets("tables", Object.fromEntries(before.map(([other]) => [other, { hidesRematch }])));
  hideRematch(true);
  const restorers = [
    forgetTicket(kind, id),
    ...(kind === "pads" ? [dropUnsentWork(id)] : []),
    () => hideRematch(),
  ];
  return () => restorers.forEach((restore) => restore());
}
