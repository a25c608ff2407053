import type { ComponentChildren } from "preact";
import { withoutNumber } from "../players/PlayerLabel";
import type { Players } from "../players/players";

/** A name up to this long fits any line, and may be an ordinary word of the sentence too. */
const SHORT_NAME = 12;

function withNames(text: string, [name, ...others]: string[]): ComponentChildren {
  if (name === undefined) return text;
  return text
    .split(name)
    .map((part, i) => [i > 0 && <bdi class="long-name">{name}</bdi>, withNames(part, others)]);
}

/** Shows a sentence about the players. A long name is cut short, so that the rest of it stays in sight. */
export function Sentence({ text, players }: { text: string; players: Players }) {
  const names = players.clockwise.map((seat) => withoutNumber(players.name(seat)));
  const longestFirst = names.filter((name) => name.length > SHORT_NAME).sort((a, b) => b.length - a.length);
  return <>{withNames(text, longestFirst)}</>;
}
