import type { ComponentChildren } from "preact";
import { isLong, shortened } from "../players/names";
import type { Players } from "../players/players";

interface Props {
  text: string;
  players: Players;
  /** Keeps long names whole, for a place that has room to wrap. Only a word wider than the line is cut. */
  wraps?: boolean;
}

/** Shows a sentence about the players. A long name is shortened, so that the rest of it stays in sight. */
export function Sentence({ text, players, wraps }: Props) {
  const everyone = players.bareNames;
  const show = (name: string) =>
    wraps ? (
      <bdi class="whole-name">
        {name.split(" ").map((word, i) => [i > 0 && " ", <span class="long-name">{word}</span>])}
      </bdi>
    ) : (
      <bdi class="long-name">{shortened(name, everyone)}</bdi>
    );

  function withNames(part: string, [name, ...others]: string[]): ComponentChildren {
    if (name === undefined) return part;
    return part.split(name).map((between, i) => [i > 0 && show(name), withNames(between, others)]);
  }

  // A short name is not looked for, since it may be an ordinary word of the sentence too.
  const longestFirst = everyone.filter(isLong).sort((a, b) => b.length - a.length);
  return <>{withNames(text, longestFirst)}</>;
}
