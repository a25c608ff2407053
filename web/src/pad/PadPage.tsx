import { useEffect, useRef, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { watchPath } from "../routing/paths";
import { useTitle } from "../routing/useTitle";
import { houseRulesLine } from "../rules/labels";
import { Invite } from "../sharing/Invite";
import { padTickets, savePadTicket } from "../storage/tickets";
import { transport } from "../transport";
import type { Catalogue } from "../transport/schema";
import { Dialog } from "../ui/Dialog";
import { formatList, formatNumber, pluralize } from "../ui/format";
import { Notice, Problem } from "../ui/Notice";
import { EntryForm } from "./EntryForm";
import { PadSheet } from "./PadSheet";
import { answersFrom } from "./questions";
import { usePad } from "./usePad";

export function PadPage({
  id,
  isWatching,
  catalogue,
}: {
  id: string;
  isWatching: boolean;
  catalogue: Catalogue;
}) {
  const token = isWatching ? undefined : padTickets()[id]?.token;
  const live = usePad(id, token);
  const { pad, draft, waiting, outage, refusal } = live;
  const [isSharing, setSharing] = useState(false);
  const game = catalogue.games.find(({ name }) => name === pad?.game);
  const top = useRef<HTMLElement>(null);
  useTitle(`Score pad · ${game?.title ?? "Oddtrick"}`);
  useEffect(() => void (token && savePadTicket(id, { token })), []);
  // The button that adds a hand is at the bottom of a phone's screen, and its result is at the top.
  useEffect(
    () => void (token && pad?.version && top.current?.scrollIntoView({ block: "nearest" })),
    [pad?.version],
  );

  if (!pad || !game) {
    return (
      <Notice title="Score pad">
        <p role="status">{outage}</p>
        <Link class="button" href="/">
          Home
        </Link>
      </Notice>
    );
  }

  function correct(hand: number) {
    live.startOver({ hand, answers: answersFrom(pad!, pad!.hands[hand]!.entry), version: pad!.version });
    requestAnimationFrame(() => document.getElementById("entry")?.focus());
  }

  const ahead = refusal ? 0 : waiting.filter(({ action }) => action === "add").length;
  const coming = ahead ? pad.later[(ahead - 1) % pad.later.length] : pad.next;
  // A correction outlives its hand when another tab removes that. Saving it is then refused as out of date.
  const terms = draft.hand === undefined ? coming : (pad.hands[draft.hand] ?? pad.next);
  const isSettled = Boolean(token) && !waiting.length;
  const last = pad.hands.findLast(({ points }) => points);
  const winners = formatList(pad.winners.map((side) => pad.sides[side]!));
  const kept = waiting.length ? ` ${pluralize(waiting.length, "hand")} kept here, to be sent.` : "";
  return (
    <div class="page pad">
      <div class="offline" role="alert">
        {outage && `${outage}${kept} Trying again…`}
      </div>
      <header class="masthead">
        <div>
          <h1>{game.title}</h1>
          <p>
            {[token ? "Score pad" : "Watching the score", houseRulesLine(game, pad.rules)]
              .filter(Boolean)
              .join(" · ")}
          </p>
        </div>
        <Link class="button quiet" href="/">
          Home
        </Link>
      </header>
      <main>
        <section class="totals" aria-label="Totals" aria-live="polite" ref={top}>
          {pad.is_over && (
            <h2>{pad.winners.length > 1 ? `A tie between ${winners}` : `Won by ${winners}`}</h2>
          )}
          <ul class="sides">
            {pad.sides.map((name, side) => (
              <li key={side} data-won={pad.winners.includes(side)}>
                <bdi>{name}</bdi>
                <b>{formatNumber(pad.scores[side]!)}</b>
                <small>{last?.arithmetic![side]}</small>
              </li>
            ))}
          </ul>
          {!token && pad.next && (
            <p>
              <bdi>{pad.names[pad.next.dealer]}</bdi> deals.
            </p>
          )}
        </section>
        {token && terms && <EntryForm {...{ live, pad, terms, ahead }} />}
        <section class="paper pad-sheet" aria-labelledby="sheet">
          <header>
            <h2 id="sheet">Sheet</h2>
            {isSettled && pad.may_undo && <button onClick={() => live.send({ action: "undo" })}>Undo</button>}
          </header>
          {!terms && refusal && (
            <>
              <Problem>{refusal}</Problem>
              <button onClick={() => live.startOver()}>Dismiss</button>
            </>
          )}
          <PadSheet pad={pad} onCorrect={isSettled ? correct : undefined} />
          <div class="next">
            <button onClick={() => setSharing(true)}>Share</button>
            <button onClick={() => print()}>Print</button>
            <a class="button" {...transport.padCsvDownload(id)} download>
              Export CSV
            </a>
          </div>
        </section>
      </main>
      {isSharing && (
        <Dialog title="Let others watch" onClose={() => setSharing(false)}>
          <p>This link shows the score as it changes. Nobody can change it from there.</p>
          <Invite path={watchPath(id)} what="pad" />
        </Dialog>
      )}
    </div>
  );
}
