import { LabelledCards } from "../cards/CardFace";
import { cardName, moveLabel } from "../cards/names";
import { inLowOrder } from "../cards/order";
import { SuitName } from "../cards/SuitName";
import type { BidDetails, Suit } from "../transport/schema";
import { capitalize, formatList, pluralize } from "../ui/format";
import { BID_KINDS, BiddingBox, shortBid } from "./BiddingBox";
import { Fact } from "./Fact";
import { Pile } from "./Pile";
import type { Scene } from "./scene";
import type { GameScreen } from "./screen";

const lowOrder = ({ view }: Scene<BidDetails>) =>
  view.rules.low_ace === "worst" ? "2 3 4 … A" : "A 2 3 … K";

function ContractPanel(scene: Scene<BidDetails>) {
  const { moves, play, hintedMove } = scene;
  return (
    <div class="panel naming" role="group" aria-label="Name the contract">
      {moves.map((move, i) => (
        <button
          key={move}
          data-move={move}
          data-hinted={hintedMove === move || undefined}
          data-first={!i || undefined}
          onClick={() => play(move)}
        >
          {move === "high" || move === "low" ? (
            <>
              {capitalize(BID_KINDS[move])}
              <small>
                {move}: {move === "low" ? lowOrder(scene) : "A K Q … 2"}
              </small>
            </>
          ) : (
            <SuitName suit={move as Suit} />
          )}
        </button>
      ))}
    </div>
  );
}

function DiscardPanel({ view, picked, play }: Scene<BidDetails>) {
  const wanted = view.details.discards_left;
  return (
    <div class="panel">
      <p role="status">
        {picked.length} of {wanted} chosen
      </p>
      <button
        class="primary"
        data-move="discard"
        disabled={picked.length < wanted}
        onClick={() => play(`discard ${picked.join(" ")}`)}
      >
        Put them away
      </button>
    </div>
  );
}

const Discards = ({ view: { details } }: Scene<BidDetails>) =>
  details.discards.length > 0 ? <LabelledCards label="Put away" cards={details.discards} /> : null;

const bidder = ({ calls }: BidDetails) => calls.findLast(({ move }) => move !== "pass")?.seat;

export const bid: GameScreen<BidDetails> = {
  tileCards: ["BJ", "LJ", "AS"],
  exchangePhases: ["discard"],
  phasesBeforeTrump: ["auction", "contract"],
  lowOrder,

  facts({ view: { details }, players }) {
    const seat = bidder(details);
    return (
      <Fact name={details.declarer === null ? "Best bid" : "Contract"}>
        {details.bid && seat !== undefined ? (
          <>
            {shortBid(details.bid)} · <bdi>{players.name(seat)}</bdi>
          </>
        ) : (
          "None yet"
        )}
      </Fact>
    );
  },

  centre({ view: { details, trick, past_tricks }, players }) {
    if (!details.kitty_size) return null;
    if (!details.kitty_taken) return <Pile size={details.kitty_size} label="Kitty" />;
    if (trick.length || past_tricks.length || players.me === details.declarer) return null;
    if (details.kitty.length) return <LabelledCards label="The kitty" cards={details.kitty} />;
    return <Pile size={details.kitty_size - details.discards_left} label="The first book" />;
  },

  controls(scene) {
    const { phase } = scene.view;
    if (phase === "auction") return <BiddingBox scene={scene} />;
    return phase === "contract" ? (
      <ContractPanel {...scene} />
    ) : (
      phase === "discard" && <DiscardPanel {...scene} />
    );
  },

  cardsToPick: ({ view }) => (view.phase === "discard" ? view.details.discards_left : 0),
  cardMark: ({ view }, card) =>
    view.phase === "discard" && view.details.kitty.includes(card) ? "kitty" : undefined,

  seatNote({ view: { details, phase } }, seat) {
    if (phase === "play") return seat === details.declarer ? "declarer" : undefined;
    const call = details.calls.find((each) => each.seat === seat);
    return call && shortBid(call.move);
  },

  lastTrickNotes(scene) {
    const { details } = scene.view;
    const calls = details.calls.map(({ seat, move }) => `${scene.players.name(seat)}: ${moveLabel(move)}`);
    return (
      <>
        {calls.length > 0 && (
          <p>
            <b>The bids.</b> {calls.join(" · ")}
          </p>
        )}
        {details.kitty.length > 0 && <LabelledCards label="The kitty" cards={details.kitty} />}
        <Discards {...scene} />
      </>
    );
  },

  dealOrder: ({ view }, cards) => (view.low ? inLowOrder(cards, view.rules.low_ace === "worst") : cards),
  dealNotes: (scene) => <Discards {...scene} />,

  prompt({ view: { phase, details }, players, moves }, turn) {
    const what = details.bid?.endsWith("nt") ? "uptown or downtown" : "the trump suit";
    if (turn !== players.me) {
      const doing = { auction: "bidding", contract: `naming ${what}`, discard: "discarding" }[phase];
      return doing && `${players.name(turn)} is ${doing}.`;
    }
    const isStuck = moves.length > 0 && !moves.includes("pass");
    return {
      auction: isStuck
        ? "Three passes: as dealer, you must bid."
        : "Your bid: the books past six that your side will take.",
      contract: `You won the bid. Name ${what}.`,
      discard: `Choose ${pluralize(details.discards_left, "card")} to put away.`,
    }[phase];
  },

  describeMove({ players }, seat, move) {
    if (move.startsWith("discard")) return undefined;
    if (move === "pass") return `${players.does(seat, "pass", "passes")}.`;
    return `${players.does(seat, parseInt(move) ? "bid" : "name")} ${moveLabel(move)}.`;
  },

  describeChanges({ view: { details }, players }, before) {
    if (!before || details.declarer === null || !details.kitty_size) return [];
    const lines = [];
    if (details.kitty_taken && !before.details.kitty_taken) {
      const seen = details.kitty.length ? `: ${formatList(details.kitty.map(cardName))}` : "";
      lines.push(`${players.does(details.declarer, "take")} the kitty${seen}.`);
    }
    if (!details.discards_left && before.details.discards_left) {
      lines.push(
        `${players.does(details.declarer, "put")} away ${details.kitty_size} cards, for the first book.`,
      );
    }
    return lines;
  },
};
