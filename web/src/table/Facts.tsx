import { SuitName } from "../cards/SuitName";
import { screenFor } from "../games";
import { Fact } from "../games/Fact";
import type { Scene } from "../games/scene";
import "../styles/facts.css";

/** Shows what every choice depends on: the trump, the contract and the ranking. */
export function Facts({ scene }: { scene: Scene }) {
  const { view, game } = scene;
  const screen = screenFor(game.name);
  const isSettled = !screen.phasesBeforeTrump?.includes(view.phase);
  return (
    <dl class="facts">
      <Fact name="Trump">
        {view.trump ? <SuitName suit={view.trump} /> : isSettled ? "No trump" : "Not named"}
      </Fact>
      {screen.facts?.(scene)}
      <Fact name="Best to worst">
        {view.low ? screen.lowOrder?.(scene) : isSettled ? "A K Q … 2" : "Not set"}
      </Fact>
    </dl>
  );
}
