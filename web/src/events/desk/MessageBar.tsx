import { useLayoutEffect, useRef } from "preact/hooks";
import { Outage } from "../../ui/Notice";
import { discard } from "../live/outbox";
import { disputedPlace } from "./Disputes";
import { UndoButton } from "./Steps";
import type { Desk } from "./useDesk";

const entries = (count: number) => (count === 1 ? "1 entry is" : `${count} entries are`);

/** Says what the last action did and what needs attention. It is at the foot, so that it moves nothing. */
export function MessageBar({ desk }: { desk: Desk }) {
  const { outage, waiting, outcome, organiser } = desk;
  const bar = useRoomKept();
  // A dialog shows its own refusals, and a table's row shows those of its results.
  const refused = desk.sheet ? undefined : desk.unsent.filter(({ refusal }) => refusal).at(-1);
  const [dispute, ...others] = organiser.disputes;
  const step = organiser.steps.find((each) => each.step === outcome?.step);
  const kept = waiting.length ? ` ${entries(waiting.length)} kept on this device, and waiting.` : "";
  const seeButton = (label: string, id: string) => (
    <button onClick={() => document.getElementById(id)?.focus()}>{label}</button>
  );
  return (
    <section ref={bar} class="desk-bar" aria-label="Messages">
      <Outage>{outage && `${outage}${kept} Trying again…`}</Outage>
      {dispute && (
        <div class="desk-message desk-trouble" role="alert">
          <p>
            <b>
              {others.length ? `${others.length + 1} tables have` : `${disputedPlace(dispute)} has`} different
              entries.
            </b>
          </p>
          {seeButton("Choose", "desk-disputes")}
        </div>
      )}
      {refused && (
        <div class="desk-message desk-trouble" role="alert">
          <p>
            <b>Not saved.</b> {refused.action.scores ? refused.text : refused.refusal}
          </p>
          {refused.action.scores ? (
            seeButton("See why", "desk-unsaved")
          ) : (
            <button onClick={() => discard(refused)}>OK</button>
          )}
        </div>
      )}
      <div role="status">
        {outcome && !refused && !(outage && waiting.length) && (
          <div key={outcome.text} class="desk-message">
            <p>
              {outcome.text} <b>{outcome.effects.join(" ")}</b>
            </p>
            {step && <UndoButton desk={desk} of={step} />}
            <button class="quiet" aria-label="Close the message" onClick={desk.dismissOutcome}>
              ✕
            </button>
          </div>
        )}
      </div>
    </section>
  );
}

/** Tells the page how tall the bar is, so that a box which is given the focus is scrolled clear of it. */
function useRoomKept() {
  const bar = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const sizes = new ResizeObserver(() => {
      style.setProperty("--desk-bar", `${bar.current?.offsetHeight ?? 0}px`);
      // The message about one table arrives after the focus has moved to the next.
      const box = document.activeElement?.closest(".desk-table input");
      const [typing, covered] = [box?.closest("li"), bar.current].map((each) =>
        each?.getBoundingClientRect(),
      );
      if (typing && covered && typing.top < innerHeight && typing.bottom > covered.top)
        box!.scrollIntoView({ block: "nearest" });
    });
    sizes.observe(bar.current!);
    return () => sizes.disconnect();
  }, []);
  return bar;
}
