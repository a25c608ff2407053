import type { PadState } from "../transport/schema";
import { PadSheet } from "./PadSheet";
import { resultLine } from "./wording";

/** Shows the evening's finished games, the latest first. */
export function EarlierGames({ pad }: { pad: PadState }) {
  const games = pad.earlier_games.map(({ hands, winners, ending }, index) => (
    <section key={index} class="paper earlier-game" aria-label={`Game ${index + 1}`}>
      <h2>Game {index + 1}</h2>
      <p>
        <b>{resultLine(pad.sides, winners)}.</b> {ending}
      </p>
      <PadSheet pad={pad} lines={hands.map((hand) => ({ hand }))} title={`Hands of game ${index + 1}`} />
    </section>
  ));
  return <>{games.reverse()}</>;
}
