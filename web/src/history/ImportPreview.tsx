import { useEffect, useMemo, useState } from "preact/hooks";
import { askAbout } from "../listing/askAbout";
import { askInTurn } from "../listing/askInTurn";
import type { Entry } from "../listing/entries";
import { useSettings } from "../settings/settings";
import { transport } from "../transport";
import { errorReason, failedWith } from "../transport/errors";
import { retryDelay } from "../transport/retry";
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

/** Finds out, in the same way, whether the server has any of some events. */
function useAnyEvent(events: { id: string }[]): { isKnown?: boolean; outage: string } {
  const [found, setFound] = useState<{ isKnown?: boolean; outage: string }>({ outage: "" });
  useEffect(() => {
    let isOpen = true;
    async function ask() {
      for (let index = 0, failures = 0; isOpen;) {
        if (index === events.length) return setFound({ isKnown: false, outage: "" });
        try {
          await transport.getEvent(events[index]!.id);
          return setFound({ isKnown: true, outage: "" });
        } catch (error) {
          if (failedWith(error, "damaged")) return setFound({ isKnown: true, outage: "" });
          if (failedWith(error, "not-found")) index++;
          else {
            setFound({ outage: errorReason(error) });
            await new Promise((resume) => setTimeout(resume, retryDelay(failures++)));
          }
        }
      }
    }
    void ask();
    return () => void (isOpen = false);
  }, [events]);
  return found;
}

/** Shows what a copy would add to a server's client, and adds it when asked. */
export function ImportPreview({ copy, catalogue, onImported, onClose }: PreviewProps) {
  const settings = useSettings();
  const whole = useMemo(() => planMerge(copy.stored ? withoutKeys(copy) : copy, catalogue), [copy]);
  const sample = useMemo(() => whole.added.slice(0, SHOWN), [whole]);
  const eventSample = useMemo(() => whole.events.added.slice(-SHOWN).reverse(), [whole]);
  const { answers, ...games } = useAnswers(sample);
  const events = useAnyEvent(eventSample);
  const outage = games.outage || events.outage;

  // One server may have several addresses, and one address several servers, so only its answers can tell.
  const isChecked = answers.length === sample.length && (!eventSample.length || events.isKnown !== undefined);
  const isKnown =
    !(sample.length + eventSample.length) ||
    whole.held + whole.events.held > 0 ||
    events.isKnown ||
    answers.some(({ answer }) => answer !== "not-found");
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
