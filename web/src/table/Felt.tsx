import { screenFor } from "../games";
import type { Scene } from "../games/scene";
import { Seat } from "./Seat";
import { TrickCards } from "./TrickCards";

/** Ignores the rest of a double click, since one choice can bring up the next in the same spot. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1 && (event.target as Element).closest("[data-move]")) event.stopPropagation();
}

export function Felt({ scene, onClaim }: { scene: Scene; onClaim?: () => void }) {
  const { view, players, game, winner } = scene;
  const screen = screenFor(game.name);
  const corner = screen.corner?.(scene);
  const centre = screen.centre?.(scene);
  return (
    <div class="felt" onClickCapture={ignoreSecondClick}>
      {players.clockwise.map((seat) => seat !== players.me && <Seat key={seat} scene={scene} seat={seat} />)}
      {corner && <div class="corner">{corner}</div>}
      <div class="middle" data-anchor={screen.drawsFromCorner && corner ? undefined : "pile"}>
        <TrickCards players={players} cards={view.trick} leader={view.leader ?? 0} winner={winner} isLive />
        {centre && <div class="centre">{centre}</div>}
      </div>
      <div class="controls">
        {scene.moves.length > 0 && screen.controls?.(scene)}
        {onClaim && (
          <div class="panel">
            <p>The rest of the {game.trick_word}s are yours.</p>
            <button class="primary" onClick={onClaim}>
              Play them out
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
