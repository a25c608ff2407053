import { SuitName } from "../cards/SuitName";
import { screenFor } from "../games";
import { Fact } from "../games/Fact";
import type { Scene } from "../games/scene";
import "../styles/facts.css";

/** Shows what every choice depends on: the trump, the ranking and, unless it is bare, the game's own facts. */
export function Facts({ scene, isBare }: { scene: Scene; isBare?: boolean }) {
  const { view, game } = scene;
  const screen = screenFor(game.name);
  const isSettled = !screen.phasesBeforeTrump?.includes(view.phase);
  return (
    <dl class="facts">
      <Fact name="Trump">
        {view.trump ? <SuitName suit={view.trump} /> : isSettled ? "No trump" : "Not named"}
      </Fact>
      {!isBare && screen.facts?.(scene)}
      <Fact name="Best to worst">
        {view.low ? screen.lowOrder?.(scene) : isSettled ? "A K Q … 2" : "Not set"}
      </Fact>
    </dl>
  );
}
