import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { isCounted, type Entry } from "../listing/entries";
import { isOfferClosed, useEntries, type Row } from "../listing/useEntries";
import { ROUTES } from "../routing/paths";
import { useSheet } from "../routing/useSheet";
import { useTitle } from "../routing/useTitle";
import { eventTickets } from "../storage/eventTickets";
import { device } from "../transport";
import type { Catalogue } from "../transport/schema";
import { Outage } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { EntryRow } from "./EntryRow";
import { countEvents } from "./export/wording";
import { forget, type Undo } from "./forget";
import { ForgetDialog } from "./ForgetDialog";
import { GameStats, type Played } from "./GameStats";
import { Leftovers } from "./Leftovers";
import { Safekeeping } from "./Safekeeping";

const latestFirst = (rows: Row[]) =>
  rows.toSorted((a, b) => (a.entry.ticket.began ?? 0) - (b.entry.ticket.began ?? 0)).toReversed();

/** Returns what the entries add to the figures of one game, oldest first. */
const playedAt = (game: string, entries: Entry[]): Played[] =>
  entries.toReversed().flatMap(({ ticket, rematchOf }) => {
    const { about, record } = ticket;
    const counts = about?.game === game && record && !rematchOf && isCounted(ticket);
    return counts ? [{ ...record, isPractice: about.isPractice }] : [];
  });

export function HistoryPage({ catalogue }: { catalogue: Catalogue }) {
  const [imports, setImports] = useState(0);
  const { rows, outage } = useEntries(latestFirst, imports);
  const [undoOf, setUndoOf] = useState<Record<string, Undo | undefined>>({});
  const [run, refusal] = useAction();
  const [lastTried, setLastTried] = useState<string>();
  const [forgetting, setForgetting] = useSheet<string>("forget");
  useTitle("Your games · Oddtrick");

  // An offer waits for the server's word, or a rematch that has ended would show for a moment.
  const isOpen = (offer: Entry) => (offer.answer ? !isOfferClosed(offer) : Boolean(outage));
  const entries = rows.flatMap(({ entry, offer }) =>
    offer && isOpen(offer) && !undoOf[entry.id] ? [offer, entry] : [entry],
  );
  const kept = entries.filter(({ id }) => !undoOf[id]);
  const events = Object.keys(eventTickets()).length;
  const toForget = kept.find(({ id }) => id === forgetting);

  function forgetOrUndo(entry: Entry) {
    setLastTried(entry.id);
    run(async () => {
      const undo = await (undoOf[entry.id]?.().then(() => undefined) ?? forget(entry));
      setUndoOf((others) => ({ ...others, [entry.id]: undo }));
    });
  }

  function onImported() {
    setUndoOf({});
    setImports(imports + 1);
  }

  return (
    <div class="page history">
      <header class="masthead">
        <div>
          <h1>Your games</h1>
          <p>The games and score pads of this browser.</p>
        </div>
        <Link class="button quiet" href="/">
          Home
        </Link>
      </header>
      <Outage>{outage && `${outage} This is what your browser last knew. Trying again…`}</Outage>
      <main>
        <Safekeeping {...{ catalogue, onImported }} entries={kept} hasEvents={events > 0} />
        {events > 0 && (
          <section class="safekeeping" aria-label="Drives and tournaments">
            <p>You run {countEvents(events)} from this browser.</p>
            <div>
              <Link class="button" href={ROUTES.events}>
                Drives and tournaments
              </Link>
            </div>
          </section>
        )}
        {!entries.length && (
          <p>{events ? "No games yet." : "Nothing yet."} What you play or score will be listed here.</p>
        )}
        <div class="records">
          {catalogue.games.map((game) => {
            const played = playedAt(game.name, kept);
            return (
              played.length > 0 && (
                <GameStats key={game.name} {...{ game, played }} levels={catalogue.levels} />
              )
            );
          })}
        </div>
        {entries.length > 0 && (
          <ul class="paper played-games" aria-label="Games and pads, latest first">
            {entries.map((entry) => (
              <EntryRow
                key={entry.id}
                {...{ entry, catalogue }}
                isForgotten={Boolean(undoOf[entry.id])}
                onForget={() => setForgetting(entry.id)}
                refusal={entry.id === lastTried ? refusal : ""}
                onUndo={() => forgetOrUndo(entry)}
              />
            ))}
          </ul>
        )}
        {device && <Leftovers games={device.storedGames} revision={imports} />}
      </main>
      {toForget && (
        <ForgetDialog
          entry={toForget}
          catalogue={catalogue}
          hasOffer={kept.some(({ rematchOf }) => rematchOf === toForget.id)}
          onConfirm={() => forgetOrUndo(toForget)}
          onClose={() => setForgetting(undefined)}
        />
      )}
    </div>
  );
}
