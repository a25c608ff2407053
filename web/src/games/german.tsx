import { CardFace } from "../cards/CardFace";
import { cardName, shortCardName } from "../cards/names";
import type { Card } from "../transport/aliases";
import type { GermanDetails } from "../transport/schema";
import { Fact } from "./Fact";
import type { Scene } from "./scene";
import type { GameScreen } from "./screen";

/** Returns the draws that followed the last trick, until the next one is over. */
const freshDraw = ({ view }: Scene<GermanDetails>) => view.details.draws[view.past_tricks.length - 1];

const everyTrickCounts = ({ view }: Scene<GermanDetails>) => view.rules.count === "all";

function stageName(scene: Scene<GermanDetails>): string {
  if (!scene.view.details.stock_size) return "2: win tricks";
  return everyTrickCounts(scene) ? "1: tricks count" : "1: win cards";
}

const secondStageText = (scene: Scene<GermanDetails>) =>
  everyTrickCounts(scene)
    ? "The stock is gone. Play out your hand."
    : "The stock is gone. Now the tricks count.";

function describeDraw(
  scene: Scene<GermanDetails>,
  seat: number,
  name: (card: Card) => string,
): string | undefined {
  const draw = freshDraw(scene);
  if (!draw) return undefined;
  if (seat === draw.winner) return `took ${name(draw.prize)}`;
  return draw.hidden ? `drew ${name(draw.hidden)}` : "drew a hidden card";
}

export const german: GameScreen<GermanDetails> = {
  tileCards: [undefined, undefined, "AD"],
  stageNames: { "first-stage": "Stage 1", play: "Stage 2" },

  facts: (scene) => <Fact name="Stage">{stageName(scene)}</Fact>,

  tally(scene, side) {
    const { stock_size, draws } = scene.view.details;
    if (!stock_size || everyTrickCounts(scene)) return undefined;
    return { count: draws.filter(({ winner }) => winner === side).length, noun: "prize" };
  },

  stock({ view: { details }, winner }) {
    const { face_up: prize, stock_size: size } = details;
    if (!prize) return null;
    return (
      <figure class="pile" data-anchor="pile">
        <span class="stack">
          <CardFace />
          <CardFace key={prize} card={prize} motion={{ id: prize, from: "pile", to: `seat ${winner}` }} />
        </span>
        <figcaption>
          <b>Prize</b>
          <br />
          {size} in stock
        </figcaption>
      </figure>
    );
  },

  centre: (scene) =>
    !scene.view.details.stock_size &&
    freshDraw(scene) &&
    !scene.view.trick.length && (
      <p class="banner">
        <b>Second stage</b>
        {secondStageText(scene)}
      </p>
    ),

  seatNote: (scene, seat) => describeDraw(scene, seat, shortCardName),

  cardMark(scene, card) {
    const draw = freshDraw(scene);
    return card === draw?.prize || card === draw?.hidden ? "new" : undefined;
  },

  prompt: ({ view: { details, trick }, players }, turn) =>
    turn === players.me && details.face_up
      ? `Your ${trick.length ? "turn" : "lead"}. The winner takes the ${shortCardName(details.face_up)}.`
      : undefined,

  describeChanges(scene, before) {
    const { view, players } = scene;
    if (before?.details.stock_size === view.details.stock_size) return [];
    const draws = players.clockwise.flatMap((seat) => {
      const what = describeDraw(scene, seat, (card) => `the ${cardName(card)}`);
      return what ? [`${players.name(seat)} ${what}.`] : [];
    });
    return [
      ...draws,
      view.details.face_up ? `The prize is the ${cardName(view.details.face_up)}.` : secondStageText(scene),
    ];
  },
};
