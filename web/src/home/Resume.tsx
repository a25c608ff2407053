import { useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { Players } from "../players/players";
import { tablePath } from "../routing/paths";
import { tableTickets } from "../storage/tickets";
import { transport } from "../transport";
import type { Catalogue, State } from "../transport/schema";
import { formatList, formatNumber } from "../ui/format";

const SHOWN_AT_FIRST = 3;

async function unfinishedTables(): Promise<State[]> {
  const held = Object.entries(tableTickets())
    .filter(([, ticket]) => ticket.token && !ticket.finished)
    .sort(([, a], [, b]) => (b.visited ?? 0) - (a.visited ?? 0));
  // Asked without the token, or the other players would see this seat as back at the table.
  const answers = await Promise.allSettled(
    held.map(async ([id, ticket]) => ({ ...(await transport.getState(id)), seat: ticket.seat ?? null })),
  );
  return answers.flatMap((answer) =>
    answer.status === "fulfilled" && !answer.value.is_over ? [answer.value] : [],
  );
}

function progress(state: State, players: Players): string {
  const { view, seats, seat } = state;
  if (view.phase === "new") return "Waiting for players";
  const friends = seats.flatMap((other, i) => (other.name && i !== seat ? [players.name(i)] : []));
  const scores = players.sides.map((side) => formatNumber(view.scores[side] ?? 0)).join(" to ");
  if (state.is_lesson) return "Lesson";
  return `${state.is_practice ? "Practice · " : ""}Hand ${view.hand_number + 1} · ${scores} · with ${friends.length ? formatList(friends) : "bots"}`;
}

export function Resume({ catalogue }: { catalogue: Catalogue }) {
  const [states, setStates] = useState<State[]>([]);
  const [showAll, setShowAll] = useState(false);
  useEffect(() => void unfinishedTables().then(setStates), []);
  if (!states.length) return null;
  return (
    <section class="resume" aria-labelledby="resume">
      <h2 id="resume">Carry on</h2>
      <ul>
        {states.slice(0, showAll ? undefined : SHOWN_AT_FIRST).map((state) => {
          const game = catalogue.games.find(({ name }) => name === state.game);
          return (
            game && (
              <li key={state.id}>
                <Link href={tablePath(state.id)}>
                  <b>{game.title}</b>{" "}
                  <small>{progress(state, new Players(game, state.seats, state.seat))}</small>
                </Link>
              </li>
            )
          );
        })}
      </ul>
      {!showAll && states.length > SHOWN_AT_FIRST && (
        <button class="quiet" onClick={() => setShowAll(true)}>
          Show all {states.length}
        </button>
      )}
    </section>
  );
}
