import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { useDraft } from "../../storage/drafts";
import { standings } from "../../storage/puzzleStandings";
import { transport } from "../../transport";
import { errorMessage } from "../../transport/errors";
import type { Catalogue, GameInfo, PuzzleTheme, PuzzleThemes } from "../../transport/schema";
import { Outage, Problem } from "../../ui/Notice";
import { LearnPage, Row } from "../parts";
import { puzzlesPath } from "../paths";
import { useRetried } from "../useRetried";

/** Shows the player's standing at each game's puzzles, and the ways into them. */
export function PuzzlesPage({ catalogue }: { catalogue: Catalogue }) {
  const [themes, setThemes] = useState<PuzzleThemes>();
  const [problem, setProblem] = useState("");
  const outage = useRetried("themes", () => transport.getPuzzleThemes(), {
    onAnswer: setThemes,
    onRefused: (error) => setProblem(errorMessage(error)),
  });
  return (
    <LearnPage title="Puzzles">
      <Outage>{outage}</Outage>
      <Problem>{problem}</Problem>
      <p>Solve one at the first try and your rating rises, so the next is harder.</p>
      {catalogue.games.map((game) => (
        <GamePuzzles key={game.name} game={game} themes={themes?.games[game.name]} />
      ))}
    </LearnPage>
  );
}

function GamePuzzles({ game, themes }: { game: GameInfo; themes?: PuzzleTheme[] }) {
  const [showsThemes, setShowsThemes] = useDraft(`puzzle-themes.${game.name}`, false);
  const standing = standings().get(game.name);
  const total = themes?.reduce((sum, { count }) => sum + count, 0);
  const solved = `${standing?.solved.length ?? 0}${total ? ` of ${total}` : ""} solved`;
  return (
    <section class="paper carry-on" aria-label={game.title}>
      <h2>{game.title}</h2>
      <p>{standing?.played ? `Rating ${standing.rating} · ${solved}` : solved}</p>
      <div class="onward">
        <Link class="button primary" href={puzzlesPath(game.name)} aria-label={`Next puzzle: ${game.title}`}>
          Next puzzle
        </Link>
        <button
          aria-label={`Themes: ${game.title}`}
          aria-expanded={showsThemes}
          onClick={() => setShowsThemes(!showsThemes)}
        >
          Themes
        </button>
      </div>
      {showsThemes && !themes && <p role="status">Fetching the themes…</p>}
      {showsThemes && themes && (
        <ul class="rows">
          {themes.map(({ name, title, summary, count }) => (
            <Row key={name} href={puzzlesPath(game.name, name)} title={title} note={String(count)}>
              {summary}
            </Row>
          ))}
        </ul>
      )}
    </section>
  );
}
