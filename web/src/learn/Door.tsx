import { Link } from "wouter-preact";
import { ROUTES } from "../routing/paths";
import { dailyLine } from "../storage/dailyResults";
import { isDue, openMistakes } from "../storage/mistakes";
import { standings } from "../storage/puzzleStandings";
import type { Catalogue } from "../transport/schema";
import { CarryOn } from "./course/CoursePage";
import { LearnPage, Row } from "./parts";
import { COURSE, MISTAKES, PUZZLES } from "./paths";

/** Shows all the ways to learn. It needs nothing but the catalogue, so the static site has it at once. */
export function Door({ catalogue }: { catalogue: Catalogue }) {
  const solved = [...standings().values()].reduce((sum, each) => sum + each.solved.length, 0);
  const mistakes = openMistakes();
  const due = mistakes.filter(([, mistake]) => isDue(mistake)).length;
  return (
    <LearnPage title="Learn" back={{ label: "Home", path: ROUTES.home }}>
      <CarryOn course={catalogue.course} title="The course">
        <Link class="button" href={COURSE}>
          All steps
        </Link>
      </CarryOn>
      <ul class="paper rows">
        <Row href={PUZZLES} title="Puzzles" note={solved ? `${solved} solved` : ""}>
          Find the card that wins the ending.
        </Row>
        {mistakes.length > 0 && (
          <Row href={MISTAKES} title="Your mistakes" note={due ? `${due} to try` : "None due"}>
            Try again what your reviews found.
          </Row>
        )}
        <Row href={ROUTES.daily} title="Daily deal">
          {dailyLine() || "One hand a day, the same for everyone."}
        </Row>
      </ul>
    </LearnPage>
  );
}
