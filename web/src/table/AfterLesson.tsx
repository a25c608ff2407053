import { useEffect } from "preact/hooks";
import type { Scene } from "../games/scene";
import { makeTable } from "../players/seating";
import { ROUTES } from "../routing/paths";
import { goTo } from "../routing/router";
import { guidedKey, markDone } from "../storage/courseProgress";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";

/** Ticks a guided hand in the course, and leads on from it. */
export function AfterLesson({ scene: { game, state } }: { scene: Scene }) {
  const [run, problem, isBusy] = useAction();
  const bots = Array<string>(game.seats - 1).fill("easy");
  useEffect(() => void (state.seat !== null && markDone(guidedKey(game.name))), []);
  return (
    <div class="next-step after-lesson">
      <button
        class="primary"
        data-first
        disabled={isBusy}
        onClick={() => goTo(`${ROUTES.learn}/after/${game.name}`)}
      >
        Next step
      </button>
      <button disabled={isBusy} onClick={() => run(async () => goTo(await makeTable(game, bots, {})))}>
        Play a whole game
      </button>
      <Problem>{problem}</Problem>
    </div>
  );
}
