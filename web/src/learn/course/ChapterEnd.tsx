import { Link } from "wouter-preact";
import { useStart } from "../../device/useStart";
import { KeptMark } from "../../device/KeptMark";
import { botSeats } from "../../home/botSeats";
import { makeTable } from "../../players/seating";
import { ROUTES } from "../../routing/paths";
import { optionsFor } from "../../storage/preferences";
import type { Catalogue, GameInfo } from "../../transport/schema";
import { Problem } from "../../ui/Notice";
import { LearnPage, NotThere, Row } from "../parts";
import { COURSE, PUZZLES, puzzlesPath } from "../paths";
import { doneOf, isDone, pathInto, stopsIn } from "./progress";

/** Shows where to go from the end of a chapter: to its game, to another chapter, or to the other ways to learn. */
export function ChapterEnd({ id, catalogue }: { id: string; catalogue: Catalogue }) {
  const { course, games } = catalogue;
  const chapter = course.find((each) => each.id === id);
  if (!chapter) return <NotThere what="chapter" />;
  const game = games.find(({ name }) => name === chapter.game);
  const unfinished = course.filter(({ steps }) => !steps.every(isDone));
  const done = unfinished.length
    ? `${doneOf(chapter.steps)} steps done.`
    : "You have finished the whole course.";
  return (
    <LearnPage title="What next?" back={{ label: "Course", path: COURSE }}>
      <section class="paper carry-on">
        <h2>{chapter.title}</h2>
        <p>
          {done}{" "}
          {game ? "Now try it in a whole game." : unfinished.length > 0 && "Choose what to learn next."}
        </p>
        {game && <PlayOn game={game} catalogue={catalogue} />}
      </section>
      <ul class="paper rows">
        {unfinished.map((each) => (
          <Row key={each.id} href={pathInto(stopsIn(each))} title={each.title} note={doneOf(each.steps)}>
            {games.find(({ name }) => name === each.game)?.summary}
          </Row>
        ))}
        {!game && <Row href={ROUTES.home} title="Play a game" />}
        {!game && !unfinished.length && <Row href={PUZZLES} title="Puzzles" />}
        {game && <Row href={ROUTES.daily} title="Daily deal" />}
      </ul>
    </LearnPage>
  );
}

function PlayOn({ game, catalogue }: { game: GameInfo; catalogue: Catalogue }) {
  const { start, kept, problem, isBusy } = useStart<"play">(() =>
    makeTable(game, botSeats(game, catalogue), optionsFor(game.name).rules),
  );
  return (
    <div class="onward">
      <button
        class="primary"
        aria-busy={Boolean(kept) || undefined}
        disabled={isBusy}
        onClick={() => start("play")}
      >
        Play {game.title}
        {kept && <KeptMark />}
      </button>
      <Link class="button" href={puzzlesPath(game.name)}>
        Puzzles
      </Link>
      <Problem>{problem}</Problem>
    </div>
  );
}
