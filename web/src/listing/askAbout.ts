import { IS_STATIC_SITE } from "../platform/build";
import { describePad, describeSummary } from "../storage/descriptions";
import type { Ticket } from "../storage/tickets";
import { transport } from "../transport";
import { failedWith } from "../transport/errors";
import { LOSSES, type Entry, type Loss } from "./entries";

/** An answer is an entry as the server has it now, and the changes to its ticket that made it so. */
export interface Answer {
  entry: Entry;
  changes: Ticket;
}

/** Asks the server about an entry. It fails only if the same question may be answered later. */
export async function askAbout(entry: Entry): Promise<Answer> {
  const { kind, id, ticket } = entry;
  const answered = (answer: Entry["answer"], changes: Ticket) => ({
    entry: { ...entry, answer, ticket: { ...ticket, ...changes } },
    changes,
  });
  const found = (changes: Ticket) =>
    answered("found", IS_STATIC_SITE ? { ...changes, isSettled: changes.finished } : changes);
  try {
    if (kind === "pads") return found(describePad(await transport.getPad(id)));
    return found(describeSummary(await transport.getSummary(id, ticket.seat ?? 0, ticket.token)));
  } catch (error) {
    if (!failedWith(error, ...LOSSES)) throw error;
    // A backup may mend a damaged game, so it stays in every list.
    return answered(error.kind as Loss, error.kind === "damaged" ? {} : { isLost: true });
  }
}
