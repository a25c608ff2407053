import { joinFacts } from "../../listing/wording";
import { saveEventTicket, type EventTickets } from "../../storage/eventTickets";
import { transport } from "../../transport";
import type { LeftOutEvening } from "../../transport/schema";
import { Problem } from "../../ui/Notice";
import { useAction } from "../../ui/useAction";
import { longDay } from "../paper/days";
import { eventTitle, FROM_FILE } from "../setup/eventFacts";
import type { ChangeChoice } from "./choice";

interface Props {
  tickets: EventTickets;
  ticked: string[];
  leftOut: LeftOutEvening[];
  change: ChangeChoice;
}

export function EveningList({ tickets, ticked, leftOut, change }: Props) {
  const [run, problem, isBusy] = useAction();
  const listed = Object.entries(tickets).sort(
    ([, a], [, b]) => (b.day ?? "").localeCompare(a.day ?? "") || b.began - a.began,
  );
  const tick = (id: string, isTicked: boolean) =>
    change(({ evenings }) => ({
      evenings: [...evenings.filter((each) => each !== id), ...(isTicked ? [id] : [])],
    }));

  async function add(files: File[]) {
    for (const file of files) {
      const { id, token } = await transport.openEventFile(file).catch((error: Error) => {
        throw files.length > 1 ? Object.assign(error, { message: `${file.name}: ${error.message}` }) : error;
      });
      saveEventTicket(id, { token, isFromFile: true });
      tick(id, true);
      const { title, day, game, movement, entrants, current, is_over } = await transport.getEvent(id, token);
      const details = { title, day, game, movement, entrants: entrants.length, stage: current?.title };
      saveEventTicket(id, { token, ...details, isOver: is_over });
    }
  }
  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const files = [...(input.files ?? [])];
    run(() => add(files));
    // Otherwise, choosing the same file again would not be noticed.
    input.value = "";
  }

  return (
    <section class="paper event-print-options">
      <h2>The evenings</h2>
      <p>
        {listed.length
          ? "Tick those that belong to the season."
          : "This browser has not run an event yet. Those that it runs will be listed here."}
      </p>
      <div>
        {listed.map(([id, ticket]) => {
          const { day, stage, isOver, isFromFile } = ticket;
          const reason = leftOut.find((each) => each.id === id)?.reason;
          return (
            <label key={id} class="event-season-evening">
              <input
                type="checkbox"
                checked={ticked.includes(id)}
                onChange={({ currentTarget }) => tick(id, currentTarget.checked)}
              />
              <span>
                <bdi>{eventTitle(ticket)}</bdi>
                <small>
                  {joinFacts(
                    day ? longDay(day) : undefined,
                    isOver ? "Finished" : stage,
                    isFromFile && FROM_FILE,
                  )}
                </small>
                {reason && <strong>Left out. {reason}</strong>}
              </span>
            </label>
          );
        })}
      </div>
      <div class="upload">
        <label class="button">
          {isBusy ? "Opening…" : "Add an evening from a file"}
          <input type="file" accept=".json,application/json" multiple disabled={isBusy} onChange={open} />
        </label>
        <Problem>{problem}</Problem>
      </div>
    </section>
  );
}
