import { useEffect, useMemo, useState } from "preact/hooks";
import { reviewOrigins } from "../storage/reviewOrigins";
import { amendTickets, type TicketKind, type Tickets } from "../storage/tickets";
import { askAbout, type Answer } from "./askAbout";
import { askInTurn } from "./askInTurn";
import { rematchOffer, storedEntries, type Entry } from "./entries";

/** The review of one of these latest games may have found more since the game was last asked about. */
const LATEST_REVIEWS = 10;

/** A row is a stored entry, with the rematch that is on offer after it. */
export interface Row {
  entry: Entry;
  offer?: Entry;
}

/**
 * Lists the stored entries that `choose` returns, at once, and brings them up to date from the server.
 * The rows and their order stay as they are until `revision` changes, so no answer moves one.
 */
export function useEntries(choose: (stored: Row[]) => Row[], revision = 0): { rows: Row[]; outage: string } {
  const [outage, setOutage] = useState("");
  const [, redraw] = useState({});
  const { chosen, latest, toRow } = useMemo(() => {
    const stored = storedEntries();
    const held = new Set(stored.map(({ id }) => id));
    const latest = new Map<string, Entry>();
    function toRow(known: Entry): Row {
      const entry = latest.get(known.id) ?? known;
      const offer = rematchOffer(entry, held);
      return { entry, offer: offer && (latest.get(offer.id) ?? offer) };
    }
    return { chosen: choose(stored.map(toRow)), latest, toRow };
  }, [revision]);

  useEffect(() => {
    // To ask is to replay a whole game, which a phone should not do for hundreds that cannot have changed.
    const reviewed = Object.values(reviewOrigins()).slice(-LATEST_REVIEWS);
    const unfinishedFirst = chosen
      .filter(
        ({ entry: { id, ticket }, offer }) =>
          !ticket.isSettled || offer || reviewed.some(({ table }) => table === id),
      )
      .sort((a, b) => Number(isFinished(a)) - Number(isFinished(b)));
    return askInTurn(
      unfinishedFirst.map(({ entry }) => entry),
      {
        ask: askAbout,
        onOutage: setOutage,
        onAnswers(answers) {
          for (const { entry } of answers) latest.set(entry.id, entry);
          store(answers);
          redraw({});
          return answers.flatMap(({ entry }) => toRow(entry).offer ?? []);
        },
      },
    );
  }, [chosen]);

  return { rows: chosen.map(({ entry }) => toRow(entry)), outage };
}

const isFinished = ({ entry, offer }: Row) => Boolean(entry.ticket.finished && !offer);

/** Says whether a rematch is no longer worth offering. One that its owner has played at was forgotten here. */
export const isOfferClosed = ({ ticket }: Entry) =>
  Boolean(ticket.finished || ticket.isLost || ticket.record?.hasPlayed);

function store(answers: Answer[]): void {
  const amended: Record<TicketKind, Tickets> = { tables: {}, pads: {} };
  for (const { entry, changes } of answers) {
    if (!entry.rematchOf) amended[entry.kind][entry.id] = changes;
    else if (isOfferClosed(entry)) amended.tables[entry.rematchOf] = { hidesRematch: true };
  }
  amendTickets("tables", amended.tables);
  amendTickets("pads", amended.pads);
}
