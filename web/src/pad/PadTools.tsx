import { IS_STATIC_SITE } from "../platform/build";
import { watchPath } from "../routing/paths";
import { useSheet } from "../routing/useSheet";
import { RulesDialog } from "../rules/RulesDialog";
import { Invite } from "../sharing/Invite";
import { transport } from "../transport";
import type { GameInfo, PadState } from "../transport/schema";
import { Dialog } from "../ui/Dialog";
import { ExportDialog } from "./ExportDialog";
import { NamesDialog } from "./NamesDialog";
import type { LivePad } from "./usePad";

interface Props {
  pad: PadState;
  game: GameInfo;
  live: LivePad;
  isKeeper: boolean;
}

/** Shows the buttons under the sheet, and their dialogs. */
export function PadTools({ pad, game, live, isKeeper }: Props) {
  const [sheet, setSheet] = useSheet<"share" | "names" | "rules" | "export">("pad");
  const onClose = () => setSheet(undefined);
  return (
    <>
      <div class="pad-actions">
        {!IS_STATIC_SITE && <button onClick={() => setSheet("share")}>Share</button>}
        <button onClick={() => print()}>Print</button>
        {live.waiting.length || live.connection.outage ? (
          <button onClick={() => setSheet("export")}>Export CSV</button>
        ) : (
          <a class="button" {...transport.padCsvDownload(pad.id)} download>
            Export CSV
          </a>
        )}
        {isKeeper && <button onClick={() => setSheet("names")}>Names</button>}
        <button onClick={() => setSheet("rules")}>Rules</button>
      </div>
      {!IS_STATIC_SITE && sheet === "share" && (
        <Dialog title="Let others watch" onClose={onClose}>
          <p>With a link, others can follow the score game after game, but cannot change it.</p>
          <Invite path={watchPath(pad.id)} what="pad" />
        </Dialog>
      )}
      {sheet === "names" && <NamesDialog {...{ pad, live, onClose }} />}
      {sheet === "export" && <ExportDialog {...{ live, onClose }} />}
      {sheet === "rules" && <RulesDialog game={game} rules={pad.rules} onClose={onClose} />}
    </>
  );
}
