import { useEffect, useRef, useState } from "preact/hooks";
import { padCsvAddress } from "../api/http";
import type { Catalogue } from "../api/types";
import { Dialog } from "../dialogs/Dialog";
import { Invite } from "../lobby/Invite";
import { Link, useTitle, watchPath } from "../navigation";
import { Notice, Problem } from "../Notice";
import { keepPadTicket, padTickets } from "../storage";
import { counted, houseRulesLine, listed, minus } from "../words";
import { draftOf } from "./draft";
import { EntryForm } from "./EntryForm";
import { PadSheet } from "./PadSheet";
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
  const { pad, draft, waiting, trouble, refusal } = live;
  const [isSharing, setSharing] = useState(false);
  const game = catalogue.games.find(({ name }) => name === pad?.game);
  const top = useRef<HTMLElement>(null);
  useTitle(`Score pad · ${game?.title ?? "Oddtrick"}`);
  useEffect(() => void (token && keepPadTicket(id, { token })), []);
  // The button that adds a hand is at the bottom of a phone's screen, and its result is at the top.
  useEffect(
    () => void (token && pad?.version && top.current?.scrollIntoView({ block: "nearest" })),
    [pad?.version],
  );

  if (!pad || !game) {
    return (
      <Notice title="Score pad">
        <p role="status">{trouble}</p>
        <Link class="button" href="/">
          Home
        </Link>
      </Notice>
    );
  }

  function correct(hand: number) {
    live.cancel();
    live.setDraft(draftOf(pad!.hands[hand]!.entry, hand));
    requestAnimationFrame(() => document.getElementById("entry")?.focus());
  }

  const terms = draft.hand === undefined ? pad.next : pad.hands[draft.hand];
  const isSettled = Boolean(token) && !waiting.length;
  const last = pad.hands.findLast(({ points }) => points);
  const winners = listed(pad.winners.map((side) => pad.sides[side]!));
  const kept = waiting.length ? ` ${counted(waiting.length, "hand")} kept here, to be sent.` : "";
  return (
    <div class="page pad">
      <div class="offline" role="alert">
        {trouble && `${trouble}${kept} Trying again…`}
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
                <b>{minus(pad.scores[side]!)}</b>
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
        {token && terms && <EntryForm {...{ live, pad, terms }} />}
        <section class="paper ledger" aria-labelledby="sheet">
          <header>
            <h2 id="sheet">Sheet</h2>
            {isSettled && pad.may_undo && <button onClick={() => live.send({ action: "undo" })}>Undo</button>}
          </header>
          {!terms && refusal && (
            <>
              <Problem>{refusal}</Problem>
              <button onClick={live.cancel}>Dismiss</button>
            </>
          )}
          <PadSheet pad={pad} onCorrect={isSettled ? correct : undefined} />
          <div class="next">
            <button onClick={() => setSharing(true)}>Share</button>
            <button onClick={() => print()}>Print</button>
            <a class="button" href={padCsvAddress(id)} download>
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
