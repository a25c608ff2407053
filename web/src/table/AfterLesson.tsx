import type { Scene } from "../games/scene";
import { makeTable } from "../players/seating";
import { goTo } from "../routing/router";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";

export function AfterLesson({ scene: { game } }: { scene: Scene }) {
  const [run, problem, isBusy] = useAction();
  const bots = Array<string>(game.seats - 1).fill("easy");
  return (
    <div class="next-step">
      <button
        class="primary"
        data-first
        disabled={isBusy}
        onClick={() => run(async () => goTo(await makeTable(game, bots, {})))}
      >
        Play a whole game
      </button>
      <Problem>{problem}</Problem>
    </div>
  );
}
