import { useEffect, useMemo, useState } from "preact/hooks";
import { askAbout } from "../listing/askAbout";
import { askInTurn } from "../listing/askInTurn";
import type { Entry } from "../listing/entries";
import { useSettings } from "../settings/settings";
import { Outage } from "../ui/Notice";
import { CopyContents, SHOWN, type PreviewProps } from "./CopyContents";
import { withoutKeys } from "./export/format";
import { applyMerge, planMerge } from "./export/merge";
import { additions } from "./export/wording";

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

/** Shows what a copy would add to a server's client, and adds it when asked. */
export function ImportPreview({ copy, catalogue, onImported, onClose }: PreviewProps) {
  const settings = useSettings();
  const whole = useMemo(() => planMerge(copy.stored ? withoutKeys(copy) : copy, catalogue), [copy]);
  const sample = useMemo(() => whole.added.slice(0, SHOWN), [whole]);
  const { answers, outage } = useAnswers(sample);

  // One server may have several addresses, and one address several servers, so only its answers can tell.
  const isChecked = answers.length === sample.length;
  const isKnown = !sample.length || whole.held > 0 || answers.some(({ answer }) => answer !== "not-found");
  const isSameSite = copy.site === location.origin;
  const isForeign = isChecked && !isKnown && !isSameSite;
  const mayAdd = isChecked || (Boolean(outage) && (isKnown || isSameSite));

  const usable = useMemo(() => (isForeign || copy.stored ? withoutKeys(copy) : copy), [copy, isForeign]);
  const merge = useMemo(() => planMerge(usable, catalogue), [usable]);

  function add() {
    // It is planned afresh, because another tab may have stored something since.
    const final = planMerge(usable, catalogue);
    applyMerge(final);
    if (final.preferences?.settings) settings.change(final.preferences.settings);
    onClose();
    onImported(additions(merge));
  }

  return (
    <CopyContents
      {...{ copy, catalogue, merge, answers, onClose }}
      busyLabel={mayAdd ? undefined : "Checking…"}
      onAdd={add}
    >
      <Outage>{outage && `${outage} The games cannot be checked yet. Trying again…`}</Outage>
      {copy.stored && (
        <p class="callout">
          <b>These games were played in a browser, with no server</b>, and a server cannot take them. To play
          on, bring this copy in at {copy.site || "the address where it was saved"}. A game that you download
          there can be reviewed here.
        </p>
      )}
      {isForeign && (
        <p class="callout">
          <b>These keys are for another server</b>, so they are left out. Bring this copy in at{" "}
          {copy.site || "the address where it was saved"}.
        </p>
      )}
      {isChecked && !isKnown && isSameSite && (
        <p class="callout">
          <b>This server does not have these games.</b> They were deleted, or played on another computer. They
          can be added as history only.
        </p>
      )}
    </CopyContents>
  );
}
