import type { ComponentChildren } from "preact";
import { screenFor } from "../games";
import type { Scene } from "../games/scene";
import { Seat } from "./Seat";
import { TrickCards } from "./TrickCards";

interface Props {
  scene: Scene;
  onClaim?: () => void;
  /** Shows another seat's cards, where they lie face up. */
  faceUp?: (seat: number) => ComponentChildren;
}

/** Shows the cloth: the other players, the cards between them, and under those any choice that is not a card. */
export function Felt({ scene, onClaim, faceUp }: Props) {
  const { view, players, game, winner } = scene;
  const screen = screenFor(game.name);
  const stock = screen.stock?.(scene);
  const centre = screen.centre?.(scene);
  return (
    <div class="felt">
      <div class="seating">
        <div class="seating-box">
          <div class="places">
            {players.clockwise.map(
              (seat) =>
                seat !== players.me && <Seat key={seat} scene={scene} seat={seat} faceUp={faceUp?.(seat)} />,
            )}
            {stock && <div class="stock">{stock}</div>}
            <div class="middle" data-anchor={stock ? undefined : "pile"}>
              <TrickCards
                players={players}
                cards={view.trick}
                leader={view.leader ?? 0}
                winner={winner}
                isLive
              />
              {centre && <div class="centre">{centre}</div>}
            </div>
          </div>
        </div>
      </div>
      <div class="controls">
        {scene.moves.length > 0 && screen.controls?.(scene)}
        {onClaim && (
          <div class="panel">
            <p>The rest are yours.</p>
            <button class="primary" onClick={onClaim}>
              Play them out
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
