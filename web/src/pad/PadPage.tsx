import { useEffect, useRef } from "preact/hooks";
import { Link } from "wouter-preact";
import { useTitle } from "../routing/useTitle";
import { houseRulesLine } from "../rules/labels";
import { padTickets } from "../storage/tickets";
import type { Catalogue } from "../transport/schema";
import { Outage } from "../ui/Notice";
import { EarlierGames } from "./EarlierGames";
import { expectedPad } from "./expected";
import { NextStep } from "./NextStep";
import { draftsFor, saveDrafts } from "./outbox";
import { PadSheet } from "./PadSheet";
import { PadTools } from "./PadTools";
import { PadUnavailable } from "./PadUnavailable";
import { answersFrom } from "./questions";
import { returnAddressOf } from "./returnAddress";
import { SendResult } from "./SendResult";
import { Totals } from "./Totals";
import { UndoRedo } from "./UndoRedo";
import { usePad } from "./usePad";
import { countWaiting, describeChange, SENT } from "./wording";

interface Props {
  id: string;
  isWatching: boolean;
  catalogue: Catalogue;
}

export function PadPage({ id, isWatching, catalogue }: Props) {
  const isKeeper = !isWatching && Boolean(padTickets()[id]?.token);
  const live = usePad(id, isKeeper);
  const { connection, waiting } = live;
  const game = catalogue.games.find(({ name }) => name === connection.pad?.game);
  const totals = useTotalsInView(waiting.length);
  const latest = connection.outage ? waiting.at(-1)?.change : undefined;
  // A change that cannot be sent is shown at the top of the page, far from the button that made it.
  useEffect(() => void (latest && scrollTo(0, 0)), [latest?.id]);
  useTitle(`Score pad · ${game?.title ?? "Oddtrick"}`);
  if (!connection.pad || !game || connection.fault) return <PadUnavailable live={live} />;

  const expected = expectedPad(connection.pad, waiting);
  const { pad, lines, places, version, gameNumber } = expected;
  const isRefused = Boolean(waiting[0]?.refusal);
  const kept = waiting.length ? ` ${countWaiting(waiting)} kept here, to be ${SENT}.` : "";
  const address = isKeeper ? returnAddressOf(id) : undefined;
  const title = gameNumber ? `Game ${gameNumber + 1}` : "Sheet";
  const holdUp = waiting.length
    ? `The totals leave out ${countWaiting(waiting)} still to be ${SENT}.`
    : draftsFor(id).correction && "Save or cancel the correction first.";

  function correct(hand: number) {
    const entry = lines[hand]!.waiting?.change.entry ?? lines[hand]!.hand!.entry;
    // The browser comes back to this place when the correction ends, and its result is shown at the top.
    scrollTo(0, 0);
    saveDrafts(id, { correction: { hand, answers: answersFrom(pad, entry), version, gameNumber } });
    requestAnimationFrame(() => document.getElementById("entry")?.focus());
  }

  return (
    <div class="page pad">
      <Outage>
        {connection.outage && `${connection.outage}${kept} Trying again…`}
        {latest && <p class="latest-waiting">{describeChange(pad, latest, places.get(latest.id))}</p>}
      </Outage>
      <header class="masthead">
        <div>
          <h1>{game.title}</h1>
          <p>
            {[
              isKeeper ? "Score pad" : "Watching the score",
              gameNumber && title,
              address?.purpose ?? houseRulesLine(game, pad.rules),
            ]
              .filter(Boolean)
              .join(" · ")}
          </p>
        </div>
        <Link class="button quiet" href={address?.path ?? "/"}>
          {address?.name ?? "Home"}
        </Link>
      </header>
      <main>
        <Totals pad={pad} isKeeper={isKeeper} box={totals} />
        {isKeeper && <NextStep live={live} expected={expected} />}
        {address && (pad.is_over || address.mayEndEarly) && <SendResult {...{ pad, address, holdUp }} />}
        <section class="paper pad-sheet" aria-labelledby="sheet">
          <header>
            <h2 id="sheet">{title}</h2>
            {isKeeper && <UndoRedo pad={pad} connection={connection} holdUp={holdUp ?? ""} />}
          </header>
          <PadSheet
            {...{ pad, lines }}
            title="Hands"
            onCorrect={isKeeper ? correct : undefined}
            isHeld={isRefused}
          />
          <PadTools {...{ pad, game, live, isKeeper }} />
        </section>
        <EarlierGames pad={pad} />
      </main>
    </div>
  );
}

/** The button that adds a hand is low on a phone's screen. Its result is brought into view once it is scored. */
function useTotalsInView(waitingCount: number) {
  const totals = useRef<HTMLElement>(null);
  const countBefore = useRef(0);
  useEffect(() => {
    if (countBefore.current && !waitingCount) totals.current?.scrollIntoView({ block: "nearest" });
    countBefore.current = waitingCount;
  }, [waitingCount]);
  return totals;
}
