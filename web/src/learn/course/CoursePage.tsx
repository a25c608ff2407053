import type { ComponentChildren } from "preact";
import { Link } from "wouter-preact";
import { houseRulesLine } from "../../rules/labels";
import { optionsFor } from "../../storage/preferences";
import type { Catalogue, GameInfo } from "../../transport/schema";
import { LearnPage, Row } from "../parts";
import { chapterEndPath, stepPath } from "../paths";
import {
  doneOf,
  isDone,
  pathInto,
  stopsIn,
  stopsOf,
  undone,
  whereNext,
  type Course,
  type Step,
} from "./progress";

/** Shows the whole path, chapter by chapter. Any step can be opened. */
export function CoursePage({ catalogue: { course, games } }: { catalogue: Catalogue }) {
  const next = whereNext(course).stop?.step;
  return (
    <LearnPage title="The course">
      <CarryOn course={course} title="Your place" />
      {course.map((chapter) => (
        <section key={chapter.id} aria-label={chapter.title}>
          <h2>
            {chapter.title} <small>{doneOf(chapter.steps)}</small>
          </h2>
          <UsualRules game={games.find(({ name }) => name === chapter.game)} />
          <ol class="paper rows">
            {chapter.steps.map((step) => (
              <Row
                key={step.id}
                href={pathInto(stopsOf(step))}
                title={step.title}
                note={step === next ? "Next" : progressIn(step)}
                isNext={step === next}
              >
                {step.summary}
              </Row>
            ))}
          </ol>
        </section>
      ))}
    </LearnPage>
  );
}

function progressIn(step: Step): string {
  const stops = stopsOf(step);
  const done = stops.length - undone(stops).length;
  return done === stops.length ? "✓ Done" : done ? `${done} of ${stops.length}` : "";
}

interface Props {
  course: Course;
  title: string;
  children?: ComponentChildren;
}

/** Says how far the player has come, above the one button that goes on from there. */
export function CarryOn({ course, title, children }: Props) {
  const { chapter, stop } = whereNext(course);
  const [steps, stops] = [course.flatMap((each) => each.steps), course.flatMap(stopsIn)];
  const left = undone(stops).length;
  const isNew = left === stops.length;
  const line = stop ? `Next: ${stop.step.title}` : `You have finished ${left ? `“${chapter.title}”` : "it"}.`;
  return (
    <section class="paper carry-on" aria-label={title}>
      <h2>
        {title} <small>{doneOf(steps)} steps</small>
      </h2>
      <progress aria-label="Steps done" value={steps.filter(isDone).length} max={steps.length} />
      <p>{isNew ? "Short steps at the real table, from your first trick to strong play." : line}</p>
      <div class="onward">
        <Link class="button primary" href={stop ? stepPath(stop.id) : chapterEndPath(chapter.id)}>
          {isNew ? "Begin" : stop ? "Carry on" : "What next?"}
        </Link>
        {children}
      </div>
    </section>
  );
}

/** Tells a player who has house rules for a game that the course does not follow them. */
export const UsualRules = ({ game }: { game?: GameInfo }) =>
  game && houseRulesLine(game, optionsFor(game.name).rules) ? (
    <p class="usual-rules">The course uses the usual rules of {game.title}, and not your house rules.</p>
  ) : null;
