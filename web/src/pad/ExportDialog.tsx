import { useEffect, useState } from "preact/hooks";
import { IS_STATIC_SITE } from "../platform/build";
import { closeSheetsThen } from "../routing/sheetHistory";
import { transport } from "../transport";
import { Dialog } from "../ui/Dialog";
import type { LivePad } from "./usePad";
import { WaitingList } from "./WaitingList";
import { countWaiting, SENT } from "./wording";

const ASK_AGAIN_MS = 3000;

/** Stands in for the download while the server, which writes the file, lacks some hands or is out of reach. */
export function ExportDialog({ live, onClose }: { live: LivePad; onClose: () => void }) {
  const { waiting, connection } = live;
  const canDownload = useIsReadable(connection.id);
  return (
    <Dialog title="Export CSV" onClose={onClose}>
      {!canDownload ? (
        <p>
          {IS_STATIC_SITE
            ? "The file cannot be made just now."
            : "The file comes from the server, which has not answered."}{" "}
          You can print the sheet now, or save it as a PDF from there.
        </p>
      ) : waiting.length ? (
        <p>The file will lack what is still to be {SENT}, and its last line will say so.</p>
      ) : (
        <p>Every hand is stored, and the file is ready.</p>
      )}
      {waiting.length > 0 && (
        <>
          <p>The printed sheet includes the {countWaiting(waiting)} kept here:</p>
          <WaitingList pad={connection.pad} waiting={waiting} />
        </>
      )}
      <div class="dialog-foot answers">
        <button onClick={() => closeSheetsThen(() => print())}>Print the sheet</button>
        {canDownload && (
          <a class="button" {...transport.padCsvDownload(connection.id, waiting.length)} download>
            {waiting.length ? "Download it incomplete" : "Download it"}
          </a>
        )}
      </div>
    </Dialog>
  );
}

/** A server that cannot store a change may still give out the pad, so the only way to know is to ask for it. */
function useIsReadable(id: string): boolean {
  const [isReadable, setIsReadable] = useState(false);
  useEffect(() => {
    const ask = () =>
      void transport.getPad(id).then(
        () => setIsReadable(true),
        () => setIsReadable(false),
      );
    const timer = setInterval(ask, ASK_AGAIN_MS);
    ask();
    return () => clearInterval(timer);
  }, [id]);
  return isReadable;
}
