import { CHARTED_HANDS } from "../storage/descriptions";
import type { SeatRecord } from "../storage/tickets";
import type { GameInfo } from "../transport/schema";
import { capitalize, pluralize } from "../ui/format";

export type Played = SeatRecord & { isPractice?: boolean };

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const wins = (games: Played[]) => `${games.filter((game) => game.isWon).length} of ${games.length}`;

/** Shows how one game has gone for this browser's player. `played` is oldest first. */
export function GameStats({ game, played, levels }: { game: GameInfo; played: Played[]; levels: string[] }) {
  const real = played.filter((each) => !each.isPractice);
  const practice = played.filter((each) => each.isPractice);
  const finished = real.filter((each) => each.isOver);
  const contracts = sum(real.map((each) => each.contracts));
  const order = [...new Set([...levels, ...finished.map((each) => each.against)])];
  const rows = order.flatMap((level) => {
    const games = finished.filter((each) => each.against === level);
    return games.length ? [[`Won against ${level === "human" ? "people" : level}`, wins(games)]] : [];
  });
  if (contracts)
    rows.push(["Your contracts made", `${sum(real.map((each) => each.contractsMade))} of ${contracts}`]);
  if (practice.length) {
    const over = practice.filter((each) => each.isOver);
    const open = practice.length - over.length;
    const parts = [over.length && `won ${wins(over)}`, open && `${open} unfinished`];
    rows.push(["Practice, counted apart", parts.filter(Boolean).join(", ")]);
  }
  const givenAway = real.flatMap((each) => each.givenAway).slice(-CHARTED_HANDS);
  if (!rows.length && !givenAway.length) return null;
  return (
    <section class="paper" aria-label={`Your record at ${game.title}`}>
      <h2>{game.title}</h2>
      {rows.length > 0 && (
        <dl>
          {rows.map(([name, value]) => (
            <div key={name} class="field">
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
      <GivenAwayChart word={game.trick_word} byHand={givenAway} />
    </section>
  );
}

function GivenAwayChart({ word, byHand }: { word: string; byHand: number[] }) {
  if (!byHand.length)
    return <small>Review a hand of a real game to see the {word}s that you give away.</small>;
  const most = Math.max(2, ...byHand);
  return (
    <figure class="given-away">
      <div role="img" aria-label={`${capitalize(word)}s given away, oldest hand first: ${byHand.join(", ")}`}>
        {byHand.map((tricks, hand) => (
          <span
            key={hand}
            style={{ height: `${(100 * tricks) / most}%` }}
            data-tricks={byHand.length <= 20 ? tricks : undefined}
          />
        ))}
      </div>
      <figcaption>
        <small>
          {capitalize(word)}s given away with all cards open: {(sum(byHand) / byHand.length).toFixed(1)} a
          hand, over {pluralize(byHand.length, "reviewed hand")}. The latest is on the right.
        </small>
      </figcaption>
    </figure>
  );
}
