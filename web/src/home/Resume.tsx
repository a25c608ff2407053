import { Link } from "wouter-preact";
import { linkTo, lossOf, type Entry } from "../listing/entries";
import { useEntries, type Row } from "../listing/useEntries";
import { formatWhen, joinFacts, scoreLine, sortOf, standing, titleOf, whoPlayed } from "../listing/wording";
import { eventPath } from "../routing/paths";
import { useDraft } from "../storage/drafts";
import { eventTickets } from "../storage/eventTickets";
import type { Catalogue } from "../transport/schema";
import { capitalize } from "../ui/format";

const SHOWN_AT_FIRST = 4;
const REMATCH_WATCH_MS = 6 * 3_600_000;
/** An evening that was stopped early is never over, so after this it is left to its own list. */
const EVENT_WATCH_MS = 48 * 3_600_000;

/** A game with friends that has just ended keeps a row, so that word of a rematch has a place to arrive. */
function mayGetRematch({ kind, ticket: { about, hidesRematch, visited = 0 } }: Entry): boolean {
  const isWithFriends = kind === "tables" && Boolean(about?.people.length);
  return isWithFriends && !about?.rematch && !hidesRematch && Date.now() - visited < REMATCH_WATCH_MS;
}

const toCarryOn = (rows: Row[]) =>
  rows
    .filter(
      ({ entry, offer }) => !entry.ticket.isLost && (!entry.ticket.finished || offer || mayGetRematch(entry)),
    )
    .sort((a, b) => (b.entry.ticket.visited ?? 0) - (a.entry.ticket.visited ?? 0));

/** Offers the unfinished games, pads and events. Its height is settled before the server answers, so nothing moves. */
export function Resume({ catalogue }: { catalogue: Catalogue }) {
  const { rows, outage } = useEntries(toCarryOn);
  const [showsAll, setShowsAll] = useDraft("carry-on.all", false);
  const events = Object.entries(eventTickets())
    .filter(([, { isOver, title, began }]) => title && !isOver && Date.now() - began < EVENT_WATCH_MS)
    .sort(([, a], [, b]) => b.began - a.began)
    .slice(0, SHOWN_AT_FIRST);
  if (!rows.length && !events.length) return null;
  return (
    <section class="resume" aria-labelledby="resume">
      <div class="resume-head">
        <h2 id="resume">Carry on</h2>
        <p role="status">{outage && <span>{outage} Trying again…</span>}</p>
      </div>
      <ul>
        {events.map(([id, { title, began, stage }]) => (
          <li key={id}>
            <Link href={`${eventPath(id)}/run`}>
              <b>{title}</b> <small class="when">{formatWhen(began)}</small>{" "}
              <small class="standing">{stage}</small> <small class="particulars">You are the organiser</small>
            </Link>
          </li>
        ))}
        {rows.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map(({ entry, offer }) => (
          <li key={entry.id}>
            <Offer entry={offer ?? entry} visited={entry.ticket.visited} catalogue={catalogue} />
          </li>
        ))}
      </ul>
      {rows.length > SHOWN_AT_FIRST && (
        <button class="quiet" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show all ${rows.length}`}
        </button>
      )}
    </section>
  );
}

function Offer({ entry, visited, catalogue }: { entry: Entry; visited?: number; catalogue: Catalogue }) {
  const isLost = Boolean(lossOf(entry));
  const state = joinFacts(standing(entry), !isLost && entry.kind === "tables" && scoreLine(entry));
  const facts = joinFacts(!isLost && capitalize(sortOf(entry)), whoPlayed(entry));
  return (
    <Link {...linkTo(entry)} class={entry.ticket.finished || isLost ? "is-over" : undefined}>
      <b>{titleOf(entry, catalogue)}</b> <small class="when">{formatWhen(visited)}</small>{" "}
      <small class="standing">{state}</small> <small class="particulars">{facts}</small>
    </Link>
  );
}
