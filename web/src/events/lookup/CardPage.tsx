import { eventPath } from "../../routing/paths";
import { useTitle } from "../../routing/useTitle";
import type { CardLine, ScoreCard } from "../../transport/schema";
import { capitalize } from "../../ui/format";
import { useOutbox, type Unsent } from "../live/outbox";
import { Adjustments } from "../parts/Adjustments";
import { ordinal } from "../parts/names";
import { NotShown } from "../parts/NotShown";
import { Trumps } from "../parts/Trumps";
import { PhonePage } from "./PhonePage";
import { useCard, useOwner } from "./useCard";

const OUTCOMES: Partial<Record<CardLine["status"], string>> = { won: "Won ", lost: "Lost ", tied: "Tied " };
const ABSENCES: Partial<Record<CardLine["status"], string>> = {
  rested: "Rested",
  missed: "Not here",
  "to-rest": "A rest",
};

export function CardPage({ id, entrant }: { id: string; entrant: number }) {
  const live = useCard(id, entrant);
  const { unsent } = useOutbox(id);
  return live.state ? (
    <Card card={live.state} outage={live.outage} unsent={unsent} />
  ) : (
    <NotShown live={live} />
  );
}

function Card({ card, outage, unsent }: { card: ScoreCard; outage: string; unsent: Unsent[] }) {
  const { id, entrant, lines, adjustments, place } = card;
  const [owner, setOwner] = useOwner(id);
  const now = lines.find(({ round }) => round === card.round);
  const played = lines.filter(({ score }) => score);
  const toCome = lines.filter(({ round, score }) => round > card.round && !score);
  useTitle(`${card.name} · ${card.title}`);
  return (
    <PhonePage
      title={card.name}
      subtitle={card.title}
      link={["Find a name", eventPath(id)]}
      {...{ outage, unsent }}
    >
      <section class="paper phone-round">
        {now && (
          <header>
            <h2>{now.title}</h2>
            <Trumps trumps={now.trumps} />
          </header>
        )}
        <p class="phone-where" role="status">
          {card.where}
        </p>
        {card.if_you_lose && <p>{card.if_you_lose}</p>}
      </section>
      <section class="paper">
        <h2>{card.is_over ? "Final score" : "Score so far"}</h2>
        <p class="phone-where">{capitalize(card.score)}</p>
        {place === null ? (
          <p>The organiser is keeping the places hidden for now.</p>
        ) : (
          played.length > 0 && <p>{`${ordinal(place)} of ${card.entrant_count}.`}</p>
        )}
        <Lines lines={played} />
      </section>
      {adjustments.length > 0 && (
        <div class="paper">
          <Adjustments adjustments={adjustments} />
        </div>
      )}
      {toCome.length > 0 && (
        <section class="paper">
          <h2>Still to come</h2>
          <Lines lines={toCome} />
        </section>
      )}
      <section class="paper" aria-label="Whose phone this is">
        <p>
          {owner === entrant
            ? "This phone remembers that this is your card."
            : "Is this your card? The phone can remember that."}
        </p>
        <div class="phone-actions">
          <button onClick={() => setOwner(owner === entrant ? undefined : entrant)}>
            {owner === entrant ? "This is not me" : "This is me"}
          </button>
        </div>
      </section>
    </PhonePage>
  );
}

const Lines = ({ lines }: { lines: CardLine[] }) => (
  <ol class="phone-lines">
    {lines.map(({ round, name, trumps, status, table, partner, opponents, score }) => (
      <li key={round} data-status={status}>
        <span>
          {name} <Trumps trumps={trumps} />
        </span>
        <b>{score && capitalize((OUTCOMES[status] ?? "") + score)}</b>
        <small>
          {table === null ? (
            ABSENCES[status]
          ) : (
            <>
              Table {table + 1}, {partner && ["with ", <bdi key="partner">{partner}</bdi>, ", "]}against{" "}
              <bdi>{opponents}</bdi>
            </>
          )}
        </small>
      </li>
    ))}
  </ol>
);
