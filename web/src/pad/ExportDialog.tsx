import { transport } from "../transport";
import type { PadState } from "../transport/schema";
import { Dialog } from "../ui/Dialog";
import type { LivePad } from "./usePad";
import { WaitingList } from "./WaitingList";
import { countWaiting } from "./wording";

/** Stands in for the download while the server, which writes the file, lacks some hands or is out of reach. */
export function ExportDialog({ pad, live, onClose }: { pad: PadState; live: LivePad; onClose: () => void }) {
  const { waiting, connection } = live;
  return (
    <Dialog title="Export CSV" onClose={onClose}>
      {connection.outage && <p>{connection.outage} The file cannot be fetched until the server answers.</p>}
      {waiting.length > 0 ? (
        <>
          <p>
            The file would lack the {countWaiting(waiting)} below, and its last line would say so. Print shows
            the whole sheet.
          </p>
          <WaitingList pad={pad} waiting={waiting} />
        </>
      ) : (
        <p>Every hand is stored.</p>
      )}
      <div class="dialog-foot">
        <a class="button" {...transport.padCsvDownload(pad.id, waiting.length)} download>
          {waiting.length ? "Download it incomplete" : "Download it"}
        </a>
      </div>
    </Dialog>
  );
}
