import { useMemo } from "preact/hooks";
import { useSheet } from "../routing/useSheet";
import type { Catalogue } from "../transport/schema";
import { Dialog } from "../ui/Dialog";
import { CodeDialog } from "./CodeDialog";
import { collectExport } from "./export/collect";
import { fileContents } from "./export/wording";
import { copyName, SaveFile } from "./SaveFile";

/** Offers this browser's keys and history as a file, or as links for another device. */
export function SaveDialog({ catalogue, onClose }: { catalogue: Catalogue; onClose: () => void }) {
  const [sheet, setSheet] = useSheet<"code">("save-as-code");
  const copy = useMemo(collectExport, []);
  const text = useMemo(() => JSON.stringify(copy, null, 1), [copy]);
  return (
    <Dialog title="Save a copy" onClose={onClose}>
      <p class="callout">
        <b>A copy gives away your seats.</b> Whoever has it can see your cards, play for you and change your
        pads.{copy.events && " They can also run your drives and tournaments."}
      </p>
      <div class="ways">
        <SaveFile text={text} name={copyName()}>
          Save a file
        </SaveFile>
        <p>
          It holds everything: {fileContents(copy, "your figures", "your settings")}. Save another when you
          have played more.
        </p>
        <button onClick={() => setSheet("code")}>Show a link and QR code</button>
        <p>This is the quick way to carry on with a game on another device.</p>
      </div>
      {sheet && <CodeDialog copy={copy} base={catalogue.base_url} onClose={() => setSheet(undefined)} />}
    </Dialog>
  );
}
