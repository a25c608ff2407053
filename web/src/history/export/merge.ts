import type { Entry } from "../../listing/entries";
import { reviewOrigins, saveReviewOrigins } from "../../storage/reviewOrigins";
import { putTickets, ticketsOf, type Ticket, type TicketKind, type Tickets } from "../../storage/tickets";
import type { Catalogue } from "../../transport/schema";
import type { Arrival } from "../../transport/stored";
import { applyEventMerge, planEventMerge, type EventMerge } from "./eventKeys";
import type { Export, Learning, Preferences } from "./format";
import { addLearning, learningGains } from "./learning";
import { addUnsentWork, waitingIds, type UnsentWork } from "./padWork";
import { missingPreferences, savePreferences } from "./preferences";

const DETAILS = ["about", "record", "hostToken"] as const;
const NO_DETAILS: Ticket = {
  about: undefined,
  record: undefined,
  finished: undefined,
  isLost: undefined,
  isSettled: undefined,
};

/** A merge is what an export would add to this browser. It takes nothing away, and replaces nothing. */
export interface Merge {
  /** The tables and pads that this browser gains a key to, latest first. */
  added: Entry[];
  /** The number whose keys are here already. */
  held: number;
  /** The number of those that gain a description, a record or the host's key. */
  completed: number;
  /** The number for which this browser has another key, which it keeps. */
  clashes: number;
  tickets: Record<TicketKind, Tickets>;
  unsent: Record<string, UnsentWork>;
  events: EventMerge;
  reviews: Export["reviews"];
  preferences?: Preferences;
  /** The copy's progress, and in words what is new in it. */
  learning?: Learning;
  learnt: string[];
  /** What becomes of the whole games and reviews, on the static site. */
  arrivals: Arrival[];
}

export function planMerge(copy: Export, catalogue: Catalogue, arrivals: Arrival[] = []): Merge {
  const offered = withLocalIds(copy, arrivals);
  const outcomes = new Map(
    arrivals.flatMap((each) => (each.outcome === "held" ? [] : [[each.localId, each.outcome]])),
  );
  const [added, tickets] = [
    new Map<string, Entry>(),
    { tables: ticketsOf("tables"), pads: ticketsOf("pads") },
  ];
  const counts = { held: 0, completed: 0, clashes: 0 };
  const unsent: Merge["unsent"] = {};

  /** Returns false if the ticket is for another seat than the one held here. */
  function mergeTicket(kind: TicketKind, id: string, theirs: Ticket): boolean {
    const stored = Object.hasOwn(tickets[kind], id) ? tickets[kind][id]! : {};
    const outcome = outcomes.get(id);
    // Where the copy's game is the one that is kept, so is its account of that game.
    const ours = outcome ? { ...stored, ...NO_DETAILS } : stored;
    // A key that the server has refused is worth less than one that it has not been shown.
    const mine: Ticket =
      ours.isLost && !theirs.isLost && theirs.token && theirs.token !== ours.token
        ? { hostToken: ours.hostToken }
        : ours;
    if (mine.token && theirs.token && mine.token !== theirs.token) {
      counts.clashes++;
      return false;
    }
    const ticket = (tickets[kind][id] = merged(mine, theirs));
    if (
      outcome === "new" ||
      (theirs.token && !mine.token) ||
      (theirs.hostToken && !mine.hostToken && !ticket.token)
    )
      added.set(id, { kind, id, ticket });
    else if (outcome !== "longer") {
      counts.held++;
      if (DETAILS.some((detail) => theirs[detail] && !mine[detail])) counts.completed++;
    }
    return true;
  }

  for (const { id, ...ticket } of offered.tables) mergeTicket("tables", id, ticket);
  for (const { id, draft, correction, waiting = [], ...ticket } of offered.pads) {
    if (!mergeTicket("pads", id, ticket)) continue;
    const pad = tickets.pads[id]!;
    const seen = new Set([...(pad.importedChanges ?? []), ...waitingIds(id)]);
    const fresh = waiting.filter((change) => !seen.has(change.id));
    if (fresh.length) pad.importedChanges = [...(pad.importedChanges ?? []), ...fresh.map((each) => each.id)];
    // A half-entered hand has no id, so it comes only with the key. Later it might have been entered already.
    unsent[id] = added.has(id) ? { draft, correction, waiting: fresh } : { waiting: fresh };
  }

  // New findings change the figures of games that were here already.
  if (arrivals.some(({ kind, outcome }) => kind === "findings" && outcome === "new"))
    for (const { table } of offered.reviews) delete tickets.tables[table]?.isSettled;

  const origins = reviewOrigins();
  return {
    ...counts,
    arrivals,
    added: [...added.values()].sort((a, b) => (b.ticket.visited ?? 0) - (a.ticket.visited ?? 0)),
    tickets,
    unsent,
    events: planEventMerge(copy, arrivals),
    reviews: offered.reviews.filter(({ id }) => !Object.hasOwn(origins, id)),
    preferences: offered.preferences && missingPreferences(offered.preferences, catalogue),
    learning: copy.learning,
    learnt: learningGains(copy.learning),
  };
}

/** Gives a copy's tables and pads the ids under which this browser stores them. */
function withLocalIds(copy: Export, arrivals: Arrival[]): Export {
  const localIds = new Map(arrivals.map(({ id, localId }) => [id, localId]));
  const local = (id: string) => localIds.get(id) ?? id;
  return {
    ...copy,
    tables: copy.tables.map((table) => ({ ...table, id: local(table.id) })),
    pads: copy.pads.map((pad) => ({ ...pad, id: local(pad.id) })),
    reviews: copy.reviews.map((review) => ({ ...review, table: local(review.table) })),
  };
}

/** Fills the gaps in `mine` from `theirs`. A date from a clock that ran fast would stay first in every list. */
function merged(mine: Ticket, theirs: Ticket): Ticket {
  const dates = (field: "began" | "visited") =>
    [mine[field], theirs[field]].filter((date) => date !== undefined);
  const [began, visited] = [dates("began"), dates("visited")];
  return {
    ...theirs,
    ...Object.fromEntries(Object.entries(mine).filter(([, value]) => value !== undefined)),
    seat: (mine.token ? mine : theirs).seat,
    isLost: (mine.token ? mine : theirs).isLost,
    began: began.length ? Math.min(...began, Date.now()) : undefined,
    visited: visited.length ? Math.min(Math.max(...visited), Date.now()) : undefined,
  };
}

export function applyMerge({ tickets, unsent, events, reviews, preferences, learning }: Merge): void {
  putTickets("tables", tickets.tables);
  putTickets("pads", tickets.pads);
  for (const [pad, work] of Object.entries(unsent)) addUnsentWork(pad, work);
  applyEventMerge(events);
  saveReviewOrigins(Object.fromEntries(reviews.map(({ id, ...origin }) => [id, origin])));
  if (preferences) savePreferences(preferences);
  if (learning) addLearning(learning);
}
