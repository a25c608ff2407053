import { useEffect, useState } from "preact/hooks";
import { useSheet } from "../routing/useSheet";
import { eventTickets } from "../storage/eventTickets";
import { reconcile } from "../storage/reconcile";
import { forgetReviewOrigins, reviewOrigin } from "../storage/reviewOrigins";
import { ticketsOf } from "../storage/tickets";
import type { ItemName, StoredGames } from "../transport/stored";
import { Confirm } from "../ui/Confirm";
import { formatList, pluralize } from "../ui/format";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { countItems } from "./export/wording";

/** Lists what is stored that no row of Your games stands for, and so no Forget would free. */
async function findLeftovers(games: StoredGames): Promise<ItemName[]> {
  const { stored } = await reconcile(games);
  const tickets = { tables: ticketsOf("tables"), pads: ticketsOf("pads"), events: eventTickets() };
  return (["tables", "pads", "events", "reviews"] as const).flatMap((kind) =>
    [...stored[kind].keys()].flatMap((id) => {
      const ticket = kind === "reviews" ? tickets.tables[reviewOrigin(id).table ?? ""] : tickets[kind][id];
      return ticket?.token ? [] : [{ kind, id }];
    }),
  );
}

function describe(items: ItemName[]): string {
  const count = (wanted: string) => items.filter(({ kind }) => kind === wanted).length;
  const keyless = countItems(count("tables"), count("pads"), count("events"));
  return formatList([
    ...(count("reviews") ? [`${pluralize(count("reviews"), "review")} of hands from elsewhere`] : []),
    ...(keyless ? [`${keyless} that can no longer be played`] : []),
  ]);
}

/** Offers to delete the static site's reviews of uploaded files, and any game or event whose ticket is lost. */
export function Leftovers({ games, revision }: { games: StoredGames; revision: number }) {
  const [items, setItems] = useState<ItemName[]>([]);
  const [sheet, setSheet] = useSheet<"clear">("leftovers");
  const [run, problem, isBusy] = useAction();
  const [isCleared, setCleared] = useState(false);
  // A database that cannot be read has nothing to clear, and is reported at the top of the page.
  useEffect(() => void findLeftovers(games).then(setItems, () => {}), [revision]);

  async function clear() {
    // Another tab may have been about to make the ticket of one.
    const still = (await findLeftovers(games)).filter(({ id }) => items.some((shown) => shown.id === id));
    await games.remove(still);
    forgetReviewOrigins(still.map(({ id }) => id));
    setItems([]);
    setCleared(true);
  }

  if (!items.length && !isCleared) return null;
  return (
    <section class="safekeeping leftovers" aria-label="Also stored">
      <p role="status">{items.length ? `This browser also holds ${describe(items)}.` : "Cleared."}</p>
      {items.length > 0 && (
        <button disabled={isBusy} onClick={() => setSheet("clear")}>
          Clear
        </button>
      )}
      {problem && <Problem>{problem}</Problem>}
      {sheet && (
        <Confirm
          title="Clear these?"
          action="Clear"
          onConfirm={() => run(clear)}
          onClose={() => setSheet(undefined)}
        >
          <p>This deletes {describe(items)}. The games in your list stay, with their reviews.</p>
          <p>A hand can be reviewed again from its game’s file.</p>
        </Confirm>
      )}
    </section>
  );
}
