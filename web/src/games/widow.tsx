import { useContext } from "preact/hooks";
import { LabelledCards } from "../cards/CardFace";
import { GlossaryContext } from "../glossary/GlossaryText";
import type { WidowDetails } from "../transport/schema";
import { capitalize } from "../ui/format";
import { Fact } from "./Fact";
import { Pile } from "./Pile";
import type { Scene } from "./scene";
import type { GameScreen } from "./screen";
import { Sentence } from "./Sentence";

/** Names the spare hand as it was after `swaps` swaps. */
function spareHandName({ view, players }: Scene<WidowDetails>, swaps = view.details.swappers.length): string {
  const owner = view.details.swappers[swaps - 1];
  return owner === undefined ? "the widow" : `${players.whose(owner)} cast-off`;
}

function choice(scene: Scene<WidowDetails>, seat: number): string | undefined {
  const order = scene.view.details.swappers.indexOf(seat);
  if (order >= 0) return `took ${spareHandName(scene, order)}`;
  return scene.view.movers.includes(seat) ? "kept the hand dealt" : undefined;
}

const describeChoice = (scene: Scene<WidowDetails>, seat: number) =>
  `${scene.players.name(seat)} ${choice(scene, seat)}.`;

const BreakEven = () => <small>Break-even: {useContext(GlossaryContext)["break-even"]}</small>;

export const widow: GameScreen<WidowDetails> = {
  tileCards: ["QC", undefined, "AC"],
  exchangePhases: ["swap"],

  facts({ view, players }) {
    const taker = view.details.swappers[0];
    return <Fact name="Widow">{taker === undefined ? "Not taken" : players.name(taker)}</Fact>;
  },

  centre: (scene) =>
    scene.view.phase === "swap" && (
      <Pile size={13} label={<Sentence players={scene.players} text={capitalize(spareHandName(scene))} />} />
    ),

  controls(scene) {
    if (scene.view.phase !== "swap") return null;
    const isWidow = !scene.view.details.swappers.length;
    return (
      <div class="panel swapping" role="group" aria-label="Keep or swap">
        <button
          data-move="keep"
          data-hinted={scene.hintedMove === "keep" || undefined}
          data-first
          onClick={() => scene.play("keep")}
        >
          Keep my hand
        </button>
        <button
          data-move="swap"
          data-hinted={scene.hintedMove === "swap" || undefined}
          onClick={() => scene.play("swap")}
        >
          Take the {isWidow ? "widow" : "cast-off"}
        </button>
        <BreakEven />
      </div>
    );
  },

  seatNote({ view }, seat) {
    if (view.past_tricks.length || !view.movers.includes(seat)) return undefined;
    const order = view.details.swappers.indexOf(seat);
    return order < 0 ? "kept" : order ? "took a cast-off" : "took the widow";
  },
  handKey: ({ view }, seat) => String(view.details.swappers.includes(seat)),

  lastTrickNotes({ view: { details }, players }) {
    const where =
      details.given_up_to === null ? "out of play" : `taken by ${players.name(details.given_up_to)}`;
    return (
      details.given_up.length > 0 && (
        <LabelledCards label={`Your cast-off, ${where}`} cards={details.given_up} />
      )
    );
  },

  dealNotes: (scene) => (
    <p>
      {scene.view.movers
        .slice(0, scene.game.seats)
        .map((seat) => describeChoice(scene, seat))
        .join(" ")}
    </p>
  ),

  prompt(scene, turn) {
    if (scene.view.phase !== "swap") return undefined;
    const { players } = scene;
    return turn === players.me
      ? `Keep your hand, or swap it for ${spareHandName(scene)}?`
      : `${players.name(turn)} is choosing a hand.`;
  },

  describeMove: describeChoice,
};
