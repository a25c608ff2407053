import { useState } from "preact/hooks";
import { WhenReady } from "../../device/WhenReady";
import { readAddress } from "../../routing/address";
import { goTo } from "../../routing/router";
import { useDraft } from "../../storage/drafts";
import { saveStandings, standings } from "../../storage/puzzleStandings";
import { transport } from "../../transport";
import { errorMessage } from "../../transport/errors";
import type { Catalogue } from "../../transport/schema";
import { ExercisePage, Waiting } from "../exercise/ExercisePage";
import type { Outcome } from "../exercise/useAttempt";
import { NotThere, type Back } from "../parts";
import { ANY_THEME, PUZZLES, puzzlesPath } from "../paths";
import { useRetried } from "../useRetried";

const TO_PUZZLES: Back = { label: "Puzzles", path: PUZZLES };

interface Wish {
  game: string;
  theme?: string;
}

/** Asks which puzzle suits the player now, and goes to it. */
export const PickPuzzle = (wish: Wish) => (
  <WhenReady title="Puzzles">
    <Picking {...wish} />
  </WhenReady>
);

function Picking({ game, theme = ANY_THEME }: Wish) {
  const [problem, setProblem] = useState("");
  const ask = () =>
    transport.getNextPuzzle({
      game,
      theme: theme === ANY_THEME ? null : theme,
      standing: standings().get(game),
      skipped: readAddress().searchParams.get("after"),
    });
  const outage = useRetried("next", ask, {
    onAnswer({ id, standing }) {
      if (standing.played) saveStandings([[game, standing]]);
      goTo(`${puzzlesPath(game, theme)}/${id}`, { replace: true });
    },
    onRefused: (error) => setProblem(errorMessage(error)),
  });
  return <Waiting title="Puzzles" back={TO_PUZZLES} {...{ problem, outage }} />;
}

export function PuzzlePage({ game, theme, id, catalogue }: Wish & { id: string; catalogue: Catalogue }) {
  const [change, setChange] = useDraft<[number | null, number] | undefined>(`puzzle.${id}.rating`, undefined);
  const title = catalogue.games.find(({ name }) => name === game)?.title;
  // Otherwise a mistyped address would count a puzzle in another game's standing.
  if (!title || !id.startsWith(`${game}-`)) return <NotThere what="puzzle" />;
  const standing = () => standings().get(game);
  const rating = standing()?.rating;
  // A puzzle may come back after others have moved the rating on.
  const isFresh = change && change[1] === rating;
  const place = isFresh ? `Rating ${change.join(" → ")}` : rating ? `Your rating ${rating}` : "Puzzle";

  function onOutcome({ isFirstTry, standing, rating_before: before }: Outcome) {
    if (!isFirstTry || !standing) return;
    saveStandings([[game, standing]]);
    setChange(standing.rating === before ? undefined : [before, standing.rating]);
  }
  return (
    <ExercisePage
      name={{ kind: "puzzle", id, standing }}
      catalogue={catalogue}
      heading={{ title, place, back: TO_PUZZLES }}
      onOutcome={onOutcome}
      onNext={(hasTried) => goTo(puzzlesPath(game, theme) + (hasTried ? "" : `?after=${id}`))}
    />
  );
}
