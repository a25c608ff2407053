import { useEffect, useState } from "preact/hooks";
import { useSettings } from "../settings/settings";
import { reconcile } from "../storage/reconcile";
import { errorMessage } from "../transport/errors";
import type { StoredGames, StoredItem } from "../transport/stored";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { CopyContents, type PreviewProps } from "./CopyContents";
import { withoutKeys } from "./export/format";
import { applyMerge, planMerge, type Merge } from "./export/merge";
import { wholeGamesIn } from "./export/wholeGames";
import { additions, itemsAmong } from "./export/wording";

interface Props extends PreviewProps {
  games: StoredGames;
  onRefused: (reason: string) => void;
}

/** Shows what a copy would add to the static site, and adds it when asked. */
export function SitePreview({ copy, catalogue, games, onImported, onRefused, onClose }: Props) {
  const settings = useSettings();
  const [plan, setPlan] = useState<{ items: StoredItem[]; merge: Merge }>();
  const [run, problem, isBusy] = useAction();
  const usable = copy.stored ? copy : withoutKeys(copy);

  useEffect(() => {
    let isOpen = true;
    async function check() {
      const items = await wholeGamesIn(usable, games.version);
      const arrivals = items.length ? await games.compare(items) : [];
      if (isOpen) setPlan({ items, merge: planMerge(usable, catalogue, arrivals) });
    }
    check().catch((error: unknown) => isOpen && onRefused(errorMessage(error)));
    return () => void (isOpen = false);
  }, [copy]);

  if (!plan)
    return (
      <p role="status">
        Checking the copy… If it has later moves in one of your games, Oddtrick must finish starting first.
      </p>
    );

  const { items, merge } = plan;
  async function add() {
    // The games go in first, so that a failure leaves no ticket without its game.
    const final = planMerge(usable, catalogue, items.length ? await games.add(items) : []);
    applyMerge(final);
    if (final.preferences?.settings) settings.change(final.preferences.settings);
    if (items.length) await reconcile(games);
    onClose();
    onImported(additions(final));
  }

  const keptBeside = itemsAmong(merge.arrivals, "different");
  return (
    <CopyContents
      {...{ copy, catalogue, merge, onClose }}
      busyLabel={isBusy ? "Adding…" : undefined}
      onAdd={() => run(add)}
    >
      {problem && <Problem>{problem}</Problem>}
      {!copy.stored && copy.tables.length + copy.pads.length + (copy.events?.length ?? 0) > 0 && (
        <p class="callout">
          <b>This copy has only the keys to games on a server</b>, so they are left out. To play on, bring it
          in at {copy.site || "the address where it was saved"}. A game that you download there can be
          reviewed here.
        </p>
      )}
      {keptBeside && (
        <p class="callout">
          <b>{keptBeside} went on differently here and in the copy.</b> You will have both versions, and can
          forget either.
        </p>
      )}
    </CopyContents>
  );
}
