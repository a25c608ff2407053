import { Link } from "wouter-preact";
import { WhenReady } from "../../device/WhenReady";
import type { Catalogue } from "../../transport/schema";
import { Notice, Outage, Problem } from "../../ui/Notice";
import type { Back } from "../parts";
import type { Heading } from "./ExerciseBar";
import { ExerciseTable } from "./ExerciseTable";
import { useAttempt, type ExerciseName, type Outcome } from "./useAttempt";

interface Props {
  name: ExerciseName;
  catalogue: Catalogue;
  heading: Heading;
  onOutcome: (outcome: Outcome) => void;
  onNext: (hasTried: boolean) => void;
}

/** Shows a step of the course, a puzzle or one of the player's own mistakes. */
export const ExercisePage = (props: Props) => (
  <WhenReady title={props.heading.title ?? props.heading.place}>
    <Session key={props.name.id} {...props} />
  </WhenReady>
);

function Session({ name, catalogue, heading, onOutcome, onNext }: Props) {
  const live = useAttempt(name, onOutcome);
  const { attempt } = live;
  const game = catalogue.games.find((each) => each.name === attempt?.beats[0]?.state.game);
  if (attempt && game)
    return <ExerciseTable {...{ live, attempt, game, heading }} onNext={() => onNext(live.hasTried)} />;
  return (
    <Waiting
      title={heading.title ?? heading.place}
      back={heading.back}
      problem={live.refusal}
      outage={live.outage}
    />
  );
}

interface WaitingProps {
  title: string;
  back: Back;
  problem: string;
  outage: string;
}

/** Stands in for an exercise that has not come, and says why if it is late. */
export const Waiting = ({ title, back, problem, outage }: WaitingProps) => (
  <Notice title={title}>
    <Problem>{problem}</Problem>
    <Outage>{outage}</Outage>
    {(problem || outage) && (
      <Link class="button" href={back.path}>
        {back.label}
      </Link>
    )}
  </Notice>
);
