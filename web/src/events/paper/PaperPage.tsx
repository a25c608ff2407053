import type { FunctionComponent } from "preact";
import { useMemo } from "preact/hooks";
import { Link } from "wouter-preact";
import { IS_STATIC_SITE } from "../../platform/build";
import { eventPath } from "../../routing/paths";
import { eventTickets } from "../../storage/eventTickets";
import { transport } from "../../transport";
import type { EventSheets } from "../../transport/schema";
import { useOutbox } from "../live/outbox";
import { useLive } from "../live/useLive";
import { NotShown } from "../parts/NotShown";
import { deskPath, paperPath, type Sheet } from "../paths";
import { titleAndDay } from "./days";
import { PrintPage } from "./PrintPage";
import { PrizeSheet, StandingsSheet } from "./ResultSheets";
import { SaveButton } from "./SaveButton";
import { ScheduleSheets } from "./ScheduleSheets";
import { ScoreCardSheets } from "./ScoreCardSheets";
import { SignSheets } from "./SignSheets";

const LOOK_EVERY_MS = 5000;

interface SheetProps {
  event: EventSheets;
  token?: string;
}

const SHEETS: Record<Sheet, [title: string, about: string, View: FunctionComponent<SheetProps>]> = {
  signs: ["Table signs", "One for each table, with its number.", SignSheets],
  cards: ["Score cards", "Blank cards to fill in, round by round.", ScoreCardSheets],
  schedules: ["Schedules", "Where everyone plays in each round, and against whom.", ScheduleSheets],
  standings: ["Standings", "Everyone’s place and score, with any penalties.", StandingsSheet],
  prizes: ["Prize list", "Who has won what, to read out or pin up.", PrizeSheet],
};

export function PaperPage({ id, sheet }: { id: string; sheet?: string }) {
  const token = eventTickets()[id]?.token;
  const live = useLive({ key: id, ask: () => transport.getEventSheets(id, token), pauseMs: LOOK_EVERY_MS });
  const { unsent } = useOutbox(id);
  const event = live.state;
  const [title, , View] = sheet && Object.hasOwn(SHEETS, sheet) ? SHEETS[sheet as Sheet] : [];
  // Hundreds of sheets are drawn again only when the event has changed.
  const view = useMemo(() => event && View && <View {...{ event, token }} />, [event?.version, View]);
  if (!event) return <NotShown live={live} />;
  const leave: [string, string] = [token ? deskPath(id) : eventPath(id), "The event"];
  return (
    <PrintPage
      title={title ?? "Print and save"}
      subtitle={titleAndDay(event)}
      back={View ? [paperPath(id), "Other sheets"] : leave}
      outage={live.outage && `${live.outage} Trying again…`}
    >
      {unsent.some(({ refusal }) => !refusal) && (
        <p class="paper event-print-options" role="status">
          Some entries on this device are still waiting to be stored. Sheets and files lack them until then.
        </p>
      )}
      {view ?? <Menu {...{ event, token }} />}
    </PrintPage>
  );
}

function Menu({ event: { id, is_drive }, token }: SheetProps) {
  const sheets = (Object.keys(SHEETS) as Sheet[]).filter((sheet) => sheet !== "schedules" || !is_drive);
  return (
    <div class="event-paper-menu">
      <section class="paper">
        <h2>To print</h2>
        {sheets.map((sheet) => (
          <Link key={sheet} class="button" href={paperPath(id, sheet)}>
            {SHEETS[sheet][0]} <small>{SHEETS[sheet][1]}</small>
          </Link>
        ))}
      </section>
      <section class="paper">
        <h2>To save</h2>
        {token ? (
          <>
            <p>
              A file keeps the whole event as it is now. On another device, choose Drives and tournaments and
              open it there. It opens as a separate copy, and the two do not keep in step.
              {!IS_STATIC_SITE && " Its table signs have new codes."}
            </p>
            <SaveButton write={() => transport.getEventFile(id, token)}>Save as a file</SaveButton>
            <p>A CSV file has every result and penalty, with a line for each name in each round.</p>
            <SaveButton write={() => transport.getEventCsv(id, token)}>Results for a spreadsheet</SaveButton>
          </>
        ) : (
          <p>Only the organiser’s device can save this event as a file, or its results for a spreadsheet.</p>
        )}
      </section>
    </div>
  );
}
