import type { ComponentChildren } from "preact";
import { CardFace } from "../cards/CardFace";
import { screenFor } from "../games";
import type { Scene } from "../games/scene";
import { PlayerLabel } from "../players/PlayerLabel";
import { pluralize } from "../ui/format";

interface Props {
  scene: Scene;
  seat: number;
}

/** Shows another player: their cards, their name, what they last did, and any card that they show. */
export function Seat({ scene, seat, faceUp }: Props & { faceUp?: ComponentChildren }) {
  const { view, players, game } = scene;
  const size = view.hand_sizes[seat] ?? 0;
  const screen = screenFor(game.name);
  const held = `${view.hand_number} ${seat} ${screen.handKey?.(scene, seat)}`;
  // A card that is played leaves face up, so its back must not leave as well.
  const to = screen.exchangePhases?.includes(view.phase) ? "pile" : undefined;
  return (
    <div class="seat" data-place={players.place(seat)}>
      {faceUp ?? (
        <div class="backs" role="img" aria-label={pluralize(size, "card")}>
          {Array.from({ length: size }, (_, i) => (
            <CardFace key={`${held} ${i}`} motion={{ id: `${held} ${i}`, from: "pile", to }} />
          ))}
        </div>
      )}
      <NamePlate scene={scene} seat={seat} />
      <div class="beside">
        {!faceUp && (
          <small class="held" aria-hidden="true">
            {pluralize(size, "card")}
          </small>
        )}
        <SeatNote scene={scene} seat={seat} />
        {!faceUp && screen.shownBy?.(scene, seat)}
      </div>
    </div>
  );
}

export function NamePlate({ scene, seat }: Props) {
  const { view, state, players } = scene;
  const info = players.seats[seat]!;
  const isAway = info.kind === "human" && !info.present && seat !== players.me;
  const role = info.stand_in
    ? "bot sitting in"
    : isAway
      ? "away"
      : players.partnerOf(seat) === players.me
        ? "partner"
        : info.kind === "human"
          ? ""
          : "bot";
  return (
    <div
      class="plate"
      data-anchor={`seat ${seat}`}
      data-turn={state.turn === seat}
      data-side={players.sideOf(seat)}
    >
      <PlayerLabel players={players} seats={[seat]} />
      <span class="roles">
        {role && <small data-role={role}>{role}</small>}
        {view.dealer === seat && <span class="dealer">Dealer</span>}
      </span>
      {state.turn === seat && <span class="unseen">to move</span>}
    </div>
  );
}

export function SeatNote({ scene, seat }: Props) {
  const note = screenFor(scene.game.name).seatNote?.(scene, seat);
  return note ? (
    <span key={note} class="note">
      {note}
    </span>
  ) : null;
}
