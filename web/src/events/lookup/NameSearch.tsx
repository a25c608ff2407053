import { useMemo } from "preact/hooks";
import { Link } from "wouter-preact";
import { useDraft } from "../../storage/drafts";
import type { EntrantState, EventState } from "../../transport/schema";
import { searchable } from "../parts/names";
import { cardPath } from "../paths";
import { useCard, useOwner } from "./useCard";

const MOST_LISTED = 12;
/** Up to this many matches, each one's own card is fetched, which is fresher and says more than the list. */
const MOST_FOLLOWED = 3;

/** Finds people by any part of their name, and shows the phone's owner without being asked. */
export function NameSearch({ state }: { state: EventState }) {
  const { id, entrants } = state;
  const [typed, setTyped] = useDraft(`event search ${id}`, "");
  const [owner, setOwner] = useOwner(id);
  const names = useMemo(() => entrants.map(({ name }) => searchable(name)), [entrants]);
  const sought = searchable(typed);
  const words = sought.split(/\s+/);
  // "Ann" must not be lost among the Joannas.
  const rank = ({ entrant }: EntrantState) =>
    Number(names[entrant] !== sought) + Number(!names[entrant]!.startsWith(sought));
  const matches = entrants
    .filter(({ entrant }) => sought && words.every((word) => names[entrant]!.includes(word)))
    .sort((a, b) => rank(a) - rank(b));
  const you = owner === undefined ? undefined : entrants[owner];

  function open(entrant: number) {
    if (!you) setOwner(entrant);
    setTyped("");
  }

  return (
    <>
      {you && (
        <section class="paper" aria-label="You">
          <Link class="phone-match" href={cardPath(id, you.entrant)}>
            <Whereabouts key={you.entrant} {...{ state }} who={you} />
            <small>See your card</small>
          </Link>
          <div class="phone-actions">
            <button onClick={() => setOwner(undefined)}>This is not me</button>
          </div>
        </section>
      )}
      <section class="paper">
        <label class="phone-search">
          {you ? "Look up another name" : "Type part of your name"}
          <input
            type="search"
            autocomplete="off"
            spellcheck={false}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <ul class="phone-matches">
          {matches.slice(0, MOST_LISTED).map((who) => (
            <li key={who.entrant}>
              <Link class="phone-match" href={cardPath(id, who.entrant)} onClick={() => open(who.entrant)}>
                {matches.length <= MOST_FOLLOWED || !rank(who) ? (
                  <Whereabouts {...{ state, who }} />
                ) : (
                  <Listed name={who.name} where={briefly(state, who)} />
                )}
                <small>See the card</small>
              </Link>
            </li>
          ))}
        </ul>
        <p role="status">
          {sought && !matches.length && "Nobody has that name. Try fewer letters, or ask the organiser."}
          {matches.length > MOST_LISTED &&
            `${matches.length - MOST_LISTED} more match. Type more of the name.`}
        </p>
      </section>
    </>
  );
}

const briefly = ({ is_over: isOver }: EventState, { table }: EntrantState) =>
  isOver ? "" : table === null ? "Not at a table this round." : `Table ${table + 1}.`;

const Listed = ({ name, where }: { name: string; where: string }) => (
  <>
    <b dir="auto">{name}</b> <span>{where}</span>
  </>
);

function Whereabouts({ state, who }: { state: EventState; who: EntrantState }) {
  const card = useCard(state.id, who.entrant).state;
  // A card that was kept from an earlier round would send its owner to the wrong table.
  const where = card && card.round >= state.round ? card.where : briefly(state, who);
  return <Listed name={who.name} where={where} />;
}
