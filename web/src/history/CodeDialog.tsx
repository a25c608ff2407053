import { useMemo } from "preact/hooks";
import { ROUTES } from "../routing/paths";
import { CopyField } from "../sharing/CopyField";
import { friendLink } from "../sharing/friendLink";
import { QrCode } from "../sharing/QrCode";
import { useDraft } from "../storage/drafts";
import { Dialog } from "../ui/Dialog";
import { formatList, pluralize } from "../ui/format";
import type { Export } from "./export/format";
import { codesFor, type Code } from "./export/link";
import { countEvents } from "./export/wording";

const ofGames = (count: number, state: string) =>
  count > 0 && `${count} ${state} ${count === 1 ? "game or pad" : "games or pads"}`;

function contents(codes: Code[]): string {
  const sum = (state: "unfinished" | "finished" | "events") =>
    codes.reduce((total, code) => total + code[state], 0);
  const parts = [
    ofGames(sum("unfinished"), "unfinished"),
    ofGames(sum("finished"), "finished"),
    sum("events") > 0 && countEvents(sum("events")),
    codes.some((code) => code.hasPreferences) && "your settings",
  ];
  return formatList(parts.filter((part) => part !== false));
}

/** Shows an export as a link and its QR code, or as several in turn where one would be too fine to scan. */
export function CodeDialog({
  copy,
  base,
  onClose,
}: {
  copy: Export;
  base: string | null;
  onClose: () => void;
}) {
  const shared = friendLink(ROUTES.history, base, location.origin);
  const codes = useMemo(() => codesFor(copy, shared ?? location.origin + ROUTES.history), [copy, shared]);
  const [chosen, choose] = useDraft(`code-of-${codes.length}`, 0);
  const code = codes[chosen];
  const lost = [...copy.tables, ...copy.pads].filter(({ isLost }) => isLost).length;
  const turn = (steps: number) => choose((chosen + steps + codes.length) % codes.length);
  return (
    <Dialog title="Link and QR code" onClose={onClose}>
      <div class="key-code">
        <p>
          <b>This gives away your seats{copy.events && ", drives and tournaments"}.</b> Scan or send it only
          to a device of your own.
        </p>
        {!shared && (
          <p class="callout">
            Only this computer can reach Oddtrick, so the link works only in another browser here. For a
            phone, start it again as <code>oddtrick --share</code>.
          </p>
        )}
        {code && shared && <QrCode text={code.link} ecc="L" />}
        {codes.length > 1 && (
          <div class="pager">
            <button data-repeats onClick={() => turn(-1)}>
              Previous
            </button>
            <b role="status">
              {chosen + 1} of {codes.length}
            </b>
            <button data-repeats onClick={() => turn(1)}>
              Next
            </button>
          </div>
        )}
        {code && <CopyField key={code.link} link={code.link} label="Link to your games" />}
        {code && <p>This one holds {contents([code])}.</p>}
        {codes.length > 1 && (
          <p>
            It leaves out {contents(codes.filter((other) => other !== code))}. Bring in the other links too,
            or save a file, which holds everything.
          </p>
        )}
        {code?.lacksUnsent && (
          <p>There are more unsent hands or results than a link can hold. A file has them.</p>
        )}
        {copy.learning && <p>Only a file holds your progress in Learn.</p>}
        {copy.season && <p>Only a file holds your choices for the season’s table.</p>}
        {lost > 0 && <p>Only a file holds {pluralize(lost, "game")} that you can no longer open.</p>}
      </div>
    </Dialog>
  );
}
