import type { EventState, EventTable } from "../../transport/schema";

export const isForfeited = ({ result }: EventTable) => Boolean(result?.forfeits.includes(true));

/** The standings of an event that is over can still change while a table has different entries. */
export const isFinal = (event: Pick<EventState, "is_over" | "is_provisional">) =>
  event.is_over && !event.is_provisional;
