import { useMemo } from "preact/hooks";
import { Link, Redirect } from "wouter-preact";
import { formatWhen } from "../listing/wording";
import { ROUTES } from "../routing/paths";
import { goTo } from "../routing/router";
import { useDraft } from "../storage/drafts";
import { isDue, openMistakes, recordTry, REST_MS, storedMistakes, type Mistake } from "../storage/mistakes";
import type { Catalogue } from "../transport/schema";
import { pluralize } from "../ui/format";
import { ExercisePage } from "./exercise/ExercisePage";
import { LearnPage, Row } from "./parts";
import { mistakePath, MISTAKES, PUZZLES } from "./paths";

const DAY_MS = 86_400_000;

const titleOf = ({ game }: Mistake, { games }: Catalogue) =>
  games.find(({ name }) => name === game)?.title ?? "";

function standingOf(mistake: Mistake): string {
  if (isDue(mistake)) return mistake.right ? "Once more" : mistake.tried ? "Missed" : "New";
  return `✓ Back in ${pluralize(Math.ceil((mistake.tried + REST_MS - Date.now()) / DAY_MS), "day")}`;
}

export function MistakesPage({ catalogue }: { catalogue: Catalogue }) {
  const mistakes = openMistakes();
  const due = mistakes.filter(([, mistake]) => isDue(mistake));
  return (
    <LearnPage title="Your mistakes">
      <section class="paper carry-on">
        <h2>{due.length ? `${due.length} to try` : "None to try just now"}</h2>
        <p>
          When you review a hand, your mistakes are kept here. Get one right twice, three days apart, and it
          goes for good.
        </p>
        <div class="onward">
          <Link class="button primary" href={due[0] ? mistakePath(due[0][0]) : ROUTES.home}>
            {due.length ? "Practise" : "Play a game"}
          </Link>
          <Link class="button" href={PUZZLES}>
            Puzzles
          </Link>
        </div>
      </section>
      {mistakes.length > 0 && (
        <ul class="paper rows">
          {mistakes.map(([key, mistake]) => (
            <Row
              key={key}
              href={mistakePath(key)}
              title={titleOf(mistake, catalogue)}
              note={standingOf(mistake)}
            >
              {mistake.label ?? `Move ${mistake.move + 1}`} · {formatWhen(mistake.found)}
            </Row>
          ))}
        </ul>
      )}
    </LearnPage>
  );
}

export function MistakePage({ id, catalogue }: { id: string; catalogue: Catalogue }) {
  // A mended mistake loses its hand, which this page still needs, even after a reload.
  const [lastMended, setLastMended] = useDraft<Record<string, Mistake>>("mistake", {});
  const stored = useMemo(() => storedMistakes().get(id), []);
  const mistake = stored?.code ? stored : lastMended[id];
  if (!mistake?.code) return <Redirect to={MISTAKES} replace />;

  function goOn() {
    const due = openMistakes().filter(([, each]) => isDue(each));
    // One that was skipped keeps its place in the queue, so the next is the one after it.
    const place = due.findIndex(([key, { tried }]) => key === id && tried === mistake!.tried);
    const next = due.slice(place + 1).find(([key]) => key !== id);
    goTo(next ? mistakePath(next[0]) : MISTAKES);
  }
  return (
    <ExercisePage
      name={{ kind: "mistake", id: `${mistake.move}.${mistake.code}` }}
      catalogue={catalogue}
      heading={{ place: titleOf(mistake, catalogue), back: { label: "Mistakes", path: MISTAKES } }}
      onOutcome={({ isSolved, isFirstTry }) => {
        setLastMended({ [id]: mistake });
        if (isFirstTry) recordTry(id, isSolved);
      }}
      onNext={goOn}
    />
  );
}
