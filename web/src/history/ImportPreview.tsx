import { useEffect, useMemo, useState } from "preact/hooks";
import { askAbout } from "../listing/askAbout";
import { askInTurn } from "../listing/askInTurn";
import type { Entry } from "../listing/entries";
import { useSettings } from "../settings/settings";
import type { Catalogue } from "../transport/schema";
import { capitalize } from "../ui/format";
import { Outage } from "../ui/Notice";
import { EntryText } from "./EntryRow";
import type { ReadExport } from "./export/format";
import { applyMerge, planMerge } from "./export/merge";
import { additions } from "./export/wording";

const SHOWN = 10;

interface Props {
  copy: ReadExport;
  catalogue: Catalogue;
  onImported: (additions: string[]) => void;
  onClose: () => void;
}

/** Asks the server about entries, without their tokens, since they may belong to another server. */
function useAnswers(entries: Entry[]): { answers: Entry[]; outage: string } {
  const [answers, setAnswers] = useState<Entry[]>([]);
  const [outage, setOutage] = useState("");
  useEffect(() => {
    setAnswers([]);
    return askInTurn(entries, {
      ask: (entry) => askAbout({ ...entry, ticket: { ...entry.ticket, token: undefined } }),
      onOutage: setOutage,
      onAnswers(fresh) {
        setAnswers((earlier) => [...earlier, ...fresh.map(({ entry }) => entry)]);
        return [];
      },
    });
  }, [entries]);
  return { answers, outage };
}

/** Shows what a copy would add, and adds it when asked. */
export function ImportPreview({ copy, catalogue, onImported, onClose }: Props) {
  const settings = useSettings();
  const whole = useMemo(() => planMerge(copy, catalogue), [copy]);
  const sample = useMemo(() => whole.added.slice(0, SHOWN), [whole]);
  const { answers, outage } = useAnswers(sample);

  // One server may have several addresses, and one address several servers, so only its answers can tell.
  const isChecked = answers.length === sample.length;
  const isKnown = !sample.length || whole.held > 0 || answers.some(({ answer }) => answer !== "not-found");
  const isSameSite = copy.site === location.origin;
  const isForeign = isChecked && !isKnown && !isSameSite;
  const mayAdd = isChecked || (Boolean(outage) && (isKnown || isSameSite));

  const usable = useMemo(
    () => (isForeign ? { ...copy, tables: [], pads: [], reviews: [] } : copy),
    [copy, isForeign],
  );
  const merge = useMemo(() => planMerge(usable, catalogue), [usable]);
  const gains = additions(merge);

  function add() {
    // It is planned afresh, because another tab may have stored something since.
    const final = planMerge(usable, catalogue);
    applyMerge(final);
    if (final.preferences?.settings) settings.change(final.preferences.settings);
    onClose();
    onImported(gains);
  }

  return (
    <>
      <div class="import-preview">
        <Outage>{outage && `${outage} The games cannot be checked yet. Trying again…`}</Outage>
        {isForeign && (
          <p class="callout">
            <b>These keys are for another server</b>, so they are left out. Bring this copy in at{" "}
            {copy.site || "the address where it was saved"}.
          </p>
        )}
        {isChecked && !isKnown && isSameSite && (
          <p class="callout">
            <b>This server does not have these games.</b> They were deleted, or played on another computer.
            They can be added as history only.
          </p>
        )}
        <p>{gains.length ? "This will add:" : "There is nothing new in this copy."}</p>
        {gains.length > 0 && (
          <ul>
            {gains.map((gain) => (
              <li key={gain}>{capitalize(gain)}</li>
            ))}
          </ul>
        )}
        {merge.held > 0 && <p>You have {merge.held} of its games and pads already.</p>}
        {merge.clashes > 0 && <p>For {merge.clashes} of them you hold another seat here, which you keep.</p>}
        {copy.hasUnknownSections && (
          <p>It also holds things that only a newer Oddtrick can use. Keep the copy.</p>
        )}
        {merge.added.slice(0, SHOWN).map((entry) => (
          <EntryText
            key={entry.id}
            entry={answers.find(({ id }) => id === entry.id) ?? entry}
            catalogue={catalogue}
          />
        ))}
        {merge.added.length > SHOWN && <p>And {merge.added.length - SHOWN} more.</p>}
      </div>
      <div class="dialog-foot">
        {gains.length ? (
          <button class="primary" disabled={!mayAdd} onClick={add}>
            {mayAdd ? "Add to this browser" : "Checking…"}
          </button>
        ) : (
          <button onClick={onClose}>Done</button>
        )}
      </div>
    </>
  );
}
