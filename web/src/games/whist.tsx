import type { Card } from "../api/types";
import { CardFace } from "../cards/CardFace";
import { short, spoken } from "../cards/names";
import { Fact } from "../table/Facts";
import { capital } from "../words";
import type { GameScreen } from "./screen";

interface Details {
  turn_up: Card | null;
  turn_up_showing: boolean;
}

export const whist: GameScreen<Details> = {
  emblem: ["AS", "KH", "QC"],

  facts: ({ view: { details } }) => details.turn_up && <Fact name="Turned up">{short(details.turn_up)}</Fact>,

  corner({ view: { details, dealer, trick }, players, state }) {
    if (!details.turn_up || !details.turn_up_showing || trick.length === state.seats.length) return null;
    return (
      <figure class="pile">
        <CardFace
          card={details.turn_up}
          journey={{ id: "turn-up", from: `seat ${dealer}`, to: `seat ${dealer}` }}
        />
        <figcaption>{capital(players.whose(dealer))} turn&#8209;up</figcaption>
      </figure>
    );
  },

  cardMark: ({ view: { details } }, card) =>
    details.turn_up_showing && card === details.turn_up ? "shown" : undefined,

  news: ({ view: { details, dealer }, players }, before) =>
    !before && details.turn_up ? [`${players.name(dealer)} turned up the ${spoken(details.turn_up)}.`] : [],
};
