import { useAddressNumber } from "../../routing/useAddressNumber";
import { transport } from "../../transport";
import type { EventSheets, Schedule } from "../../transport/schema";
import { Problem } from "../../ui/Notice";
import { useAnswer } from "../setup/useAnswer";
import { titleAndDay } from "./days";
import { PrintOptions } from "./PrintPage";
import { RoundTrumps } from "./RoundTrumps";

/** Schedules go two abreast if no line has more letters than this, and there are no more rounds than that. */
const NARROW_LETTERS = 26;
const NARROW_ROUNDS = 24;
/** More lines than this fit a page only if they are set close. Long names take several lines to a round. */
const ROOMY_LINES = 36;
const LETTERS_A_LINE = 55;

export function ScheduleSheets({ event }: { event: EventSheets }) {
  const [batch = 0, setBatch] = useAddressNumber("batch");
  const { last, refusal, isFresh } = useAnswer([event.version, batch], () =>
    transport.getEventSchedules(event.id, batch),
  );
  const { batches = [], schedules = [] } = last?.answer ?? {};
  const letters = Math.max(
    1,
    ...schedules.flatMap(({ lines }) =>
      lines.map(({ partner, opponents }) => partner.length + opponents.length),
    ),
  );
  const isNarrow =
    event.rounds <= NARROW_ROUNDS && event.headings[0]!.trumps.length <= 1 && letters <= NARROW_LETTERS;
  const isClose = event.rounds * Math.ceil(letters / LETTERS_A_LINE) > ROOMY_LINES;
  return (
    <>
      <PrintOptions isReady={isFresh && schedules.length > 0}>
        <Problem>{refusal}</Problem>
        {!refusal && (
          <p>Each {event.is_for_pairs ? "pair" : "player"} has one. Cut along the dashed lines.</p>
        )}
        {batches.length > 1 && (
          <label class="field">
            <span>
              Which names?
              <small>There are too many to print at once, so print each of these in turn.</small>
            </span>
            <select value={batch} onChange={({ currentTarget }) => setBatch(Number(currentTarget.value))}>
              {batches.map((names, at) => (
                <option key={at} value={at}>
                  {at + 1} of {batches.length}: {names}
                </option>
              ))}
            </select>
          </label>
        )}
      </PrintOptions>
      <div class="event-sheets event-cut-outs" data-close={isClose}>
        {schedules.map((schedule) => (
          <section key={schedule.entrant} class="event-cut-out event-schedule" data-wide={!isNarrow}>
            <ScheduleTable {...{ event, schedule }} />
          </section>
        ))}
      </div>
    </>
  );
}

function ScheduleTable({ event, schedule: { name, lines } }: { event: EventSheets; schedule: Schedule }) {
  const hasTrumps = event.headings[0]!.trumps.length > 0;
  const company = event.is_for_pairs ? ["Against"] : ["With", "Against"];
  const columns = ["Round", ...(hasTrumps ? ["Trumps"] : []), "Table", ...company, "Score"];
  return (
    <div data-scrolls-sideways tabIndex={0} role="region" aria-label={name}>
      <table>
        {/* The name is in the heading, so that a schedule too long for one page has it on each. */}
        <thead>
          <tr>
            <td colSpan={columns.length}>
              <h2>
                <bdi>{name}</bdi>
              </h2>
              <p class="event-cut-out-title">
                <bdi>{titleAndDay(event)}</bdi>
                {event.all_rounds > event.rounds && " · A play-off follows"}
              </p>
            </td>
          </tr>
          <tr>
            {columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {lines.map(({ table, partner, opponents }, round) => (
            <tr key={round}>
              <th scope="row">{round + 1}</th>
              {hasTrumps && (
                <td>
                  <RoundTrumps trumps={event.headings[round]?.trumps ?? []} />
                </td>
              )}
              {table === null ? (
                <td colSpan={company.length + 1}>
                  <i>You rest</i>
                </td>
              ) : (
                <>
                  <td class="event-table-number">{table + 1}</td>
                  {partner && <td class="event-company">{partner}</td>}
                  <td class="event-company">{opponents}</td>
                </>
              )}
              <td />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
