import { useEffect, useState } from "preact/hooks";
import { useDeviceStatus } from "../device/useDeviceStatus";
import type { Entry } from "../listing/entries";
import { useSheet } from "../routing/useSheet";
import { askToKeep, watchSafety, type Safety } from "../storage/persistence";
import "../styles/safekeeping.css";
import { device } from "../transport";
import type { Catalogue } from "../transport/schema";
import { BringIn } from "./BringIn";
import { storedLearning } from "./export/learning";
import { SaveDialog } from "./SaveDialog";
import { SiteSaveDialog } from "./SiteSaveDialog";

const SAFETY: Record<Safety, string> = {
  kept: "It has agreed to keep them, unless you clear its data.",
  "may-be-cleared": "It may clear them: Safari does after a week away. Save a copy.",
  "not-stored": "Its storage is full or switched off, so some go when this page closes. Save a copy now.",
};

const SITE_SAFETY: Record<Safety, string> = {
  ...SAFETY,
  "may-be-cleared":
    "It may clear them: Safari does after a week away, unless Oddtrick is on your home screen. Save a copy.",
  "not-stored":
    "Its storage is full or switched off, so what you play next may not be kept. Save a copy now.",
};

const UNSAVED =
  "This browser is storing nothing, so your games go when this page closes. Once a hand is over, you can download its game.";

const advice = (safety: Safety, things: string) =>
  device
    ? `There is no account, so your ${things} are only in this browser. ${SITE_SAFETY[safety]}`
    : `There is no account, so only this browser has the keys to your ${things}. ${SAFETY[safety]}`;

interface Props {
  catalogue: Catalogue;
  entries: Entry[];
  hasEvents: boolean;
  onImported: () => void;
}

/** Says how safe this browser's keys are, and offers to save them or to bring others in. */
export function Safekeeping({ catalogue, entries, hasEvents, onImported }: Props) {
  const [sheet, setSheet] = useSheet<"save">("save-a-copy");
  const status = useDeviceStatus();
  const [promised, setSafety] = useState<Safety>("may-be-cleared");
  const [added, setAdded] = useState<string[]>([]);
  const safety = status?.fault === "storage-full" ? "not-stored" : promised;
  const hasKeys = entries.length > 0 || hasEvents || storedLearning() !== undefined;
  useEffect(() => {
    if (hasKeys) askToKeep(false);
    watchSafety(setSafety);
  }, [entries.length, hasEvents]);
  if (status?.isUnsaved)
    return (
      <section class="safekeeping" aria-label="Keeping your games" data-safety="not-stored">
        <p>{UNSAVED}</p>
      </section>
    );
  const things = hasEvents ? "games, pads, drives and tournaments" : "games and pads";
  const close = () => setSheet(undefined);
  return (
    <section class="safekeeping" aria-label="Keeping your games" data-safety={hasKeys ? safety : undefined}>
      <p>
        {hasKeys ? advice(safety, things) : "Played on another device, or lost your games? Bring in a copy."}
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
      {sheet &&
        (device ? (
          <SiteSaveDialog games={device.storedGames} onClose={close} />
        ) : (
          <SaveDialog catalogue={catalogue} onClose={close} />
        ))}
    </section>
  );
}
