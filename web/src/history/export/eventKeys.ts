import * as v from "valibot";
import {
  eventTickets,
  saveEventTicket,
  UNSENT_TO_EVENTS,
  type EventTicket,
  type EventTickets,
} from "../../storage/eventTickets";
import { loadStored, saveStored, storedKeys } from "../../storage/local";
import type { Arrival } from "../../transport/stored";
import { EVENT, EVENT_ENTRY, type EventEntry, type Export, type ExportedEvent, type Season } from "./format";
import { joinedSeason, saveSeason } from "./season";

/** This is what a copy would add to the events that this browser runs. */
export interface EventMerge {
  /** The events that this browser gains the key to. */
  added: ExportedEvent[];
  /** The number whose keys are here already. */
  held: number;
  tickets: EventTickets;
  /** The organiser's unsent entries that have not been here before, by event. */
  unsent: Record<string, EventEntry[]>;
  season?: Season;
}

/** Returns the entries in the outbox of events/live/outbox.ts, oldest first. */
const allUnsent = () =>
  storedKeys(UNSENT_TO_EVENTS)
    .map((key) => loadStored(key, { id: "", event: "", order: 0 }))
    .sort((a, b) => a.order - b.order);

/** Returns each event's key, with the organiser's unsent entries. Without any, a copy has no such section. */
export function storedEvents(): ExportedEvent[] | undefined {
  const unsent = allUnsent();
  const events = Object.entries(eventTickets()).flatMap(([id, ticket]) => {
    const waiting = unsent.filter((entry) => entry.event === id && v.is(EVENT_ENTRY, entry));
    const read = v.safeParse(EVENT, { ...ticket, id, waiting: waiting.length ? waiting : undefined });
    return read.success ? read.output : [];
  });
  return events.length ? events : undefined;
}

export function planEventMerge({ events = [], season }: Export, arrivals: Arrival[]): EventMerge {
  const here = new Map(Object.entries(eventTickets()));
  const merge: EventMerge = { added: [], held: 0, tickets: {}, unsent: {} };
  const localIds = new Map<string, string>();
  const waitingHere = allUnsent().map(({ id }) => id);
  for (const { id: offeredId, waiting = [], ...theirs } of events) {
    const { localId: id = offeredId, outcome = "held" } =
      arrivals.find((each) => each.kind === "events" && each.id === offeredId) ?? {};
    localIds.set(offeredId, id);
    const mine = here.get(id);
    const imported = mine?.importedEntries ?? [];
    const seen = new Set([...imported, ...waitingHere]);
    const fresh = waiting.filter((entry) => !seen.has(entry.id));
    const ticket: EventTicket = {
      // Where the copy's history is the one that is kept, so is its account of the event.
      ...(outcome === "held" ? { ...theirs, ...mine } : { ...mine, ...theirs }),
      token: mine?.token ?? theirs.token,
      began: Math.min(mine?.began ?? theirs.began ?? Infinity, Date.now()),
    };
    if (fresh.length) {
      ticket.importedEntries = [...imported, ...fresh.map((entry) => entry.id)];
      merge.unsent[id] = fresh;
    }
    merge.tickets[id] = ticket;
    if (!mine || outcome === "new") merge.added.push({ ...ticket, id });
    else if (outcome === "held") merge.held++;
  }
  return { ...merge, season: season && joinedSeason(season, localIds) };
}

/** Stores the keys, and puts the entries behind those that wait here already. */
export function applyEventMerge({ tickets, unsent, season }: EventMerge): void {
  let order = allUnsent().at(-1)?.order ?? 0;
  for (const [event, ticket] of Object.entries(tickets)) saveEventTicket(event, ticket);
  for (const [event, entries] of Object.entries(unsent))
    for (const entry of entries)
      saveStored(UNSENT_TO_EVENTS + entry.id, {
        ...entry,
        event,
        token: tickets[event]!.token,
        order: ++order,
      });
  if (season) saveSeason(season);
}
