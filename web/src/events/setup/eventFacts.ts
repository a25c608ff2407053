import { joinFacts } from "../../listing/wording";
import type { EventTicket } from "../../storage/eventTickets";
import { pluralize } from "../../ui/format";

const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

export const FROM_FILE = "A copy, from a file";

export const eventTitle = ({ title }: EventTicket) => title ?? "A drive or a tournament";

/** Tells one week's event from the next, as in "2 Jan 2027 · 40 names". */
export function eventFacts({ day, began, entrants, isFromFile }: EventTicket): string {
  const date = new Date(day ? `${day}T12:00` : began);
  return joinFacts(
    !isNaN(+date) && DAY.format(date),
    entrants !== undefined && pluralize(entrants, "name"),
    isFromFile && FROM_FILE,
  );
}
