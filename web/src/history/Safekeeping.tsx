import { useEffect, useState } from "preact/hooks";
import type { Entry } from "../listing/entries";
import { useSheet } from "../routing/useSheet";
import { askToKeep, watchSafety, type Safety } from "../storage/persistence";
import "../styles/safekeeping.css";
import type { Catalogue } from "../transport/schema";
import { BringIn } from "./BringIn";
import { SaveDialog } from "./SaveDialog";

const SAFETY: Record<Safety, string> = {
  kept: "It has agreed to keep them, unless you clear its data.",
  "may-be-cleared": "It may clear them: Safari does after a week away. Save a copy.",
  "not-stored": "Its storage is full or switched off, so some go when this page closes. Save a copy now.",
};

interface Props {
  catalogue: Catalogue;
  entries: Entry[];
  onImported: () => void;
}

/** Says how safe this browser's keys are, and offers to save them or to bring others in. */
export function Safekeeping({ catalogue, entries, onImported }: Props) {
  const [sheet, setSheet] = useSheet<"save">("save-a-copy");
  const [safety, setSafety] = useState<Safety>("may-be-cleared");
  const [added, setAdded] = useState<string[]>([]);
  const hasKeys = entries.length > 0;
  useEffect(() => {
    if (hasKeys) askToKeep(false);
    watchSafety(setSafety);
  }, [entries.length]);
  return (
    <section class="safekeeping" aria-label="Keeping your games" data-safety={hasKeys ? safety : undefined}>
      <p>
        {hasKeys
          ? `There is no account, so only this browser has the keys to your games and pads. ${SAFETY[safety]}`
          : "Played on another device, or lost your games? Bring in a copy."}
      </p>
      <div>
        {hasKeys && (
          <button class={safety === "kept" ? undefined : "primary"} onClick={() => setSheet("save")}>
            Save a copy
          </button>
        )}
        <BringIn
          catalogue={catalogue}
          onImported={(additions) => {
            setAdded(additions);
            onImported();
          }}
        />
      </div>
      <p role="status">{added.length > 0 && `Added: ${added.join("; ")}.`}</p>
      {sheet && <SaveDialog catalogue={catalogue} onClose={() => setSheet(undefined)} />}
    </section>
  );
}
