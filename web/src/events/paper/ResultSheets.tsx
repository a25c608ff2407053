import type { ComponentChildren } from "preact";
import type { EventSheets } from "../../transport/schema";
import { Adjustments } from "../parts/Adjustments";
import { PrizeList } from "../parts/PrizeList";
import { Provisional } from "../parts/Provisional";
import { isFinal } from "../parts/results";
import { StandingsTable } from "../parts/StandingsTable";
import { titleAndDay } from "./days";
import { PrintOptions } from "./PrintPage";

const HIDDEN = "The organiser is keeping the standings and the prizes hidden for now.";

export function StandingsSheet({ event }: { event: EventSheets }) {
  if (!event.standings) return <NothingToPrint>{HIDDEN}</NothingToPrint>;
  return (
    <ResultSheet event={event} heading={isFinal(event) ? "Final standings" : "Standings so far"}>
      <div data-scrolls-sideways tabIndex={0} role="region" aria-label="Standings">
        <StandingsTable standings={event.standings} />
      </div>
      <Adjustments adjustments={event.adjustments} />
    </ResultSheet>
  );
}

export function PrizeSheet({ event }: { event: EventSheets }) {
  if (!event.standings) return <NothingToPrint>{HIDDEN}</NothingToPrint>;
  if (!event.prizes.length) {
    const first = event.interval
      ? `The first comes after round ${event.interval}, and the rest`
      : "They come";
    return <NothingToPrint>No prize is decided yet. {first} at the end.</NothingToPrint>;
  }
  return (
    <ResultSheet event={event} heading={event.is_over ? "Prizes" : "Prizes so far"}>
      <PrizeList prizes={event.prizes} />
    </ResultSheet>
  );
}

export const NothingToPrint = ({ children }: { children: ComponentChildren }) => (
  <p class="paper event-print-options">{children}</p>
);

function ResultSheet(props: { event: EventSheets; heading: string; children: ComponentChildren }) {
  const { event, heading, children } = props;
  const inPlay = event.headings[event.round];
  return (
    <>
      <PrintOptions />
      <article class="event-sheets event-result-sheet">
        <header>
          <h2>{heading}</h2>
          <p>
            <bdi>{titleAndDay(event)}</bdi>
            {inPlay && ` · In play: ${inPlay.title}`}
          </p>
        </header>
        <Provisional event={event} />
        {children}
      </article>
    </>
  );
}
