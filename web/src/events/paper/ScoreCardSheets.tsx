import { useDraft } from "../../storage/drafts";
import type { EventSheets } from "../../transport/schema";
import { Problem } from "../../ui/Notice";
import { cardParts, type CardColumn } from "./cardLayout";
import { titleAndDay } from "./days";
import { PrintOptions } from "./PrintPage";
import { RoundTrumps } from "./RoundTrumps";

const MOST_CARDS = 5000;
/** A browser is slow to print more lines than this, and a printer makes copies by itself. */
const MOST_LINES = 3000;

export function ScoreCardSheets({ event }: { event: EventSheets }) {
  const [typed, setTyped] = useDraft(`cards.count.${event.id}`, String(event.entrant_count));
  const [isLarge, setLarge] = useDraft(`cards.large.${event.id}`, false);
  const wanted = Number(typed);
  const isCount = Number.isInteger(wanted) && wanted >= 1 && wanted <= MOST_CARDS;
  const copies = Math.ceil(wanted / Math.floor(MOST_LINES / Math.max(24, event.headings.length)));
  const count = isCount ? Math.ceil(wanted / copies) : 1;
  const parts = cardParts(event);

  return (
    <>
      <PrintOptions isReady={isCount}>
        <label class="field">
          <span>
            How many cards?
            <small>
              There are {event.entrant_count} {event.is_for_pairs ? "pairs" : "players"}. Several fit on a
              page, with lines to cut along.
            </small>
          </span>
          <input
            type="number"
            min={1}
            max={MOST_CARDS}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <Problem>{isCount ? "" : "Give a whole number of cards, from 1 to 5,000."}</Problem>
        <label class="field">
          <span>Wider cards, in larger print</span>
          <input type="checkbox" checked={isLarge} onChange={() => setLarge(!isLarge)} />
        </label>
        {isCount && copies > 1 && (
          <p class="callout">
            This prints {count} cards. <b>Ask the printer for {copies} copies</b> to get all {wanted}.
          </p>
        )}
      </PrintOptions>
      <div class="event-sheets event-cut-outs" data-large={isLarge}>
        {Array.from({ length: count }, (_, copy) =>
          parts.map((_, part) => (
            <Card key={`${copy} ${part}`} {...{ event, parts, part, isLarge }} isCopy={copy > 0} />
          )),
        )}
      </div>
    </>
  );
}

interface CardProps {
  event: EventSheets;
  parts: CardColumn[][];
  part: number;
  /** Only the first card is shown on the screen. */
  isCopy: boolean;
  isLarge: boolean;
}

function Card({ event, parts, part, isCopy, isLarge }: CardProps) {
  const { form, headings } = event;
  const columns = parts[part]!;
  const hands = headings[0]!.trumps.length;
  const blanks = form.total_tricks ? ["Table", "Tricks"] : ["Table", "Us", "Them", "Bostons"];
  const totals = form.total_tricks ? ["Total tricks"] : ["Games won", "Difference", "Bostons"];
  const isCrowded = blanks.length > 2 || hands > 1 || event.all_rounds > event.rounds;
  return (
    <section
      class="event-cut-out event-blank-card"
      data-wide={isLarge || (isCrowded && parts[0]!.length > 1)}
      data-copy={isCopy}
    >
      <p class="event-cut-out-title">
        <bdi>{titleAndDay(event)}</bdi>
      </p>
      <p class="event-blanks">
        <span>{event.is_for_pairs ? "Pair" : "Name"}</span>
        {event.is_drive && !event.is_for_pairs && <small>First I go: up / down</small>}
      </p>
      <div class="event-card-columns" data-scrolls-sideways tabIndex={0} role="group" aria-label="The rounds">
        {columns.map(({ rounds, half }, column) => (
          <table key={column}>
            <thead>
              <tr>
                {["Round", ...(hands ? ["Trumps"] : []), ...blanks].map((heading) => (
                  <th key={heading}>{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rounds.map(({ round, name, trumps, is_playoff }) => (
                <tr key={round}>
                  <th scope="row">{is_playoff ? name : round + 1}</th>
                  {hands > 0 && (
                    <td>
                      <RoundTrumps trumps={trumps} />
                    </td>
                  )}
                  {blanks.map((blank) => (
                    <td key={blank} />
                  ))}
                </tr>
              ))}
              {half && (
                <tr class="event-half">
                  <th scope="row" colSpan={hands ? 3 : 2}>
                    {half}
                  </th>
                  {blanks.slice(1).map((blank) => (
                    <td key={blank} />
                  ))}
                </tr>
              )}
            </tbody>
          </table>
        ))}
      </div>
      <p class="event-blanks">
        {(part === parts.length - 1 ? totals : ["Carried forward"]).map((total) => (
          <span key={total}>{total}</span>
        ))}
      </p>
    </section>
  );
}
