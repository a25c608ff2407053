import { cardName, isCard } from "../cards/names";
import { screenFor } from "../games";
import { handIsOver, type Scene } from "../games/scene";
import type { Players } from "../players/players";
import type { View } from "../transport/aliases";
import type { Ending, Row, State, Sweep } from "../transport/schema";
import { capitalize, formatList, formatNumber } from "../ui/format";
import { isSameHand, isTakenBack } from "./frames";

/** Returns the line above the hand, which says what is happening or what to do. */
export function promptFor(scene: Scene): string {
  const { state, view, players, winner, game } = scene;
  if (winner !== undefined) return `${players.does(winner, "win")} the ${game.trick_word}.`;
  if (state.turn === null) return "";
  const own = screenFor(game.name).prompt?.(scene, state.turn);
  return own ?? `${capitalize(players.whose(state.turn))} ${view.trick.length ? "turn" : "lead"}.`;
}

/** Says who won the game, as in "You & Robin win the game", or else who scored in the hand just ended. */
export function headline(view: View, players: Players): string {
  const names = (sides: number[]) => formatList(sides.map((side) => players.sideName(side)));
  const verb = (sides: number[], word: string) => {
    const isPlural = sides.length > 1 || players.game.sides < players.game.seats || sides[0] === players.me;
    return `${names(sides)} ${word}${isPlural ? "" : "s"}`;
  };
  if (view.winners.length) return `${verb(view.winners, view.winners.length > 1 ? "share" : "win")} the game`;
  const points = view.sheet.at(-1)?.score.points ?? [];
  const best = Math.max(...points);
  const scoring = (wanted: number) => players.sides.filter((side) => points[side] === wanted);
  const worst = Math.min(...points);
  const against = points.length === 2 && worst > 0 && worst < best ? ` to ${worst}` : "";
  if (best > 0) return `${verb(scoring(best), "score")} ${best}${against}`;
  return worst < 0 ? `${verb(scoring(worst), "lose")} ${-worst}` : "Nobody scores";
}

/** Puts a side's name into a sentence of the rules. */
export const withSideName = ({ side, sentence }: Ending | Sweep, players: Players) =>
  side === null ? sentence : sentence.replace("{side}", () => players.sideName(side));

/** Says why the game has ended, or why it has not although the target is reached. A lesson or a challenge is one hand. */
export function verdict({ ending, overtime, is_lesson, challenge }: State, players: Players): string | null {
  if (is_lesson || challenge) return null;
  return ending ? withSideName(ending, players) : overtime;
}

const scoreLines = (row: Row, players: Players) =>
  players.sides.map(
    (side) =>
      `${players.sideName(side)}: ${row.score.arithmetic[side]}. Total ${formatNumber(row.totals[side] ?? 0)}.`,
  );

/** Returns what a screen reader says as the table goes from `before` to `scene`. */
export function narrate(before: View | undefined, scene: Scene): string[] {
  const { view, players, game } = scene;
  const screen = screenFor(game.name);
  const earlier = before && isSameHand(before, view) ? before : undefined;
  if (earlier && isTakenBack(earlier, view)) return ["Taken back.", promptFor(scene)];
  const lines: string[] = [];
  if (!earlier) {
    lines.push(`Hand ${view.hand_number + 1}. ${players.does(view.dealer, "deal")}.`);
    if (view.trump) lines.push(`${capitalize(view.trump)} are trump.`);
  }
  const from = earlier ? earlier.moves.length : view.moves.length - view.trick.length;
  view.moves.slice(from).forEach((move, i) => {
    const seat = view.movers[from + i] ?? 0;
    const line = isCard(move)
      ? `${players.does(seat, "play")} the ${cardName(move)}.`
      : screen.describeMove?.(scene, seat, move);
    if (line) lines.push(line);
  });
  lines.push(...(screen.describeChanges?.(scene, earlier) ?? []));
  const row = view.sheet.at(-1);
  if (row && handIsOver(view) && !earlier?.deal) {
    const { sweep } = scene.state;
    const why = verdict(scene.state, players);
    if (sweep) lines.push(`${sweep.title} ${withSideName(sweep, players)}`);
    const outcome = headline(scene.state.challenge ? { ...view, winners: [] } : view, players);
    lines.push(`${outcome}.`, ...(why ? [why] : []), ...scoreLines(row, players));
  }
  if (scene.winner !== undefined || (scene.state.turn !== null && scene.state.turn === players.me)) {
    lines.push(promptFor(scene));
  }
  return lines;
}
