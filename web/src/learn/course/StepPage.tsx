import { useLayoutEffect } from "preact/hooks";
import { KeptMark } from "../../device/KeptMark";
import { useStart } from "../../device/useStart";
import { keepPractice } from "../../players/seating";
import { tablePath } from "../../routing/paths";
import { goTo } from "../../routing/router";
import { houseRulesLine } from "../../rules/labels";
import { markDone } from "../../storage/courseProgress";
import { optionsFor, seatName } from "../../storage/preferences";
import { tableTickets } from "../../storage/tickets";
import { usePrepared } from "../../storage/usePrepared";
import { transport } from "../../transport";
import { failedWith } from "../../transport/errors";
import type { Catalogue, GameInfo } from "../../transport/schema";
import { Problem } from "../../ui/Notice";
import { ExercisePage } from "../exercise/ExercisePage";
import { LearnPage, NotThere, type Back } from "../parts";
import { COURSE } from "../paths";
import { UsualRules } from "./CoursePage";
import { isPreparedFor, pathAfter, stopsIn, type Step } from "./progress";
import { Link } from "wouter-preact";

const TO_COURSE: Back = { label: "Course", path: COURSE };

export function StepPage({ id, catalogue }: { id: string; catalogue: Catalogue }) {
  const { course, games } = catalogue;
  const chapter = course.find((each) => stopsIn(each).some((stop) => stop.id === id));
  if (!chapter) return <NotThere what="step" />;
  const { step, key, number } = stopsIn(chapter).find((stop) => stop.id === id)!;
  const game = games.find(({ name }) => name === (step.guided_game ?? chapter.game));
  const next = pathAfter(course, key);
  if (step.guided_game && game)
    return (
      <GuidedHand key={id} {...{ step, game, next }} isPrepared={isPreparedFor(course, chapter, step)} />
    );
  const hasHouseRules = game && houseRulesLine(game, optionsFor(game.name).rules);
  const place = [
    step.exercises > 1 && `${number} of ${step.exercises}`,
    hasHouseRules ? "Usual rules" : chapter.title,
  ];
  return (
    <ExercisePage
      name={{ kind: "step", id }}
      catalogue={catalogue}
      heading={{ title: step.title, place: place.filter(Boolean).join(" · "), back: TO_COURSE }}
      onOutcome={({ isSolved }) => isSolved && markDone(key)}
      onNext={() => goTo(next)}
    />
  );
}

const unfinishedLesson = (game: string) =>
  Object.entries(tableTickets()).findLast(
    ([, { about, token, finished, isLost }]) =>
      about?.isLesson && about.game === game && token && !finished && !isLost,
  )?.[0];

/** Returns the path of a game's guided hand: the one that was left unfinished, if it is still there. */
async function openLesson(game: string): Promise<string> {
  const begun = unfinishedLesson(game);
  try {
    if (begun && !(await transport.getState(begun)).is_over) return tablePath(begun);
  } catch (error) {
    if (!failedWith(error, "not-found", "damaged")) throw error;
  }
  return keepPractice(await transport.beginLesson({ game, name: seatName() }));
}

interface GuidedProps {
  step: Step;
  game: GameInfo;
  next: string;
  isPrepared: boolean;
}

function GuidedHand({ step, game, next, isPrepared }: GuidedProps) {
  const [, setPrepared] = usePrepared(game.name);
  useLayoutEffect(() => setPrepared(isPrepared), [isPrepared]);
  const { start, kept, problem, isBusy } = useStart(openLesson);
  const verb = unfinishedLesson(game.name) ? "Carry on with" : "Play";
  return (
    <LearnPage title={game.title} back={TO_COURSE}>
      <section class="paper carry-on">
        <h2>{step.title}</h2>
        <p>{step.summary}</p>
        <UsualRules game={game} />
        <div class="onward">
          <button
            class="primary"
            aria-label={`${verb} the guided hand`}
            aria-busy={Boolean(kept) || undefined}
            disabled={isBusy}
            onClick={() => start(game.name)}
          >
            {verb} the guided hand
            {kept && <KeptMark />}
          </button>
          <Link class="button" href={next}>
            Skip
          </Link>
        </div>
        <Problem>{problem}</Problem>
      </section>
    </LearnPage>
  );
}
