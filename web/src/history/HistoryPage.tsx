import { useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { Players } from "../players/players";
import { reviewLastHand } from "../review/openReview";
import { padPath, tablePath } from "../routing/paths";
import { useTitle } from "../routing/useTitle";
import { forgetTicket, padTickets, tableTickets, type TicketKind } from "../storage/tickets";
import { transport } from "../transport";
import { failedWith } from "../transport/errors";
import type { Catalogue, PadState, Summary } from "../transport/schema";
import { formatNumber } from "../ui/format";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { GameStats } from "./GameStats";

interface Item {
  id: string;
  kind: TicketKind;
  /** When this browser first had it. */
  began: number;
  table?: Summary;
  pad?: PadState;
  isGone?: boolean;
}

/** Loads all that this browser has a ticket for, oldest first. One that fails to load has no details. */
async function loadItems(): Promise<Item[]> {
  const withoutDetails = (item: Item) => (error: unknown) => ({
    ...item,
    isGone: failedWith(error, "not-found"),
  });
  const tables = Object.entries(tableTickets()).flatMap(([id, { token, seat, began = 0 }]) => {
    const item: Item = { id, kind: "tables", began };
    return token
      ? [transport.getSummary(id, seat ?? 0).then((table) => ({ ...item, table }), withoutDetails(item))]
      : [];
  });
  const pads = Object.entries(padTickets()).map(([id, { began = 0 }]) => {
    const item: Item = { id, kind: "pads", began };
    return transport.getPad(id).then((pad) => ({ ...item, pad }), withoutDetails(item));
  });
  return (await Promise.all<Item>([...tables, ...pads])).sort((a, b) => a.began - b.began);
}

export function HistoryPage({ catalogue }: { catalogue: Catalogue }) {
  const [items, setItems] = useState<Item[]>();
  const [forgotten, setForgotten] = useState<Record<string, (() => void) | undefined>>({});
  const [run, problem] = useAction();
  useTitle("Your games · Oddtrick");
  useEffect(() => run(() => loadItems().then(setItems)), []);
  const tables = (items ?? []).flatMap(({ id, table }) => (table && !forgotten[id] ? [table] : []));

  function toggle({ id, kind }: Item) {
    const restore = forgotten[id];
    restore?.();
    setForgotten({ ...forgotten, [id]: restore ? undefined : forgetTicket(kind, id) });
  }

  return (
    <div class="page history">
      <header class="masthead">
        <div>
          <h1>Your games</h1>
          <p>The games and score pads of this browser.</p>
        </div>
        <Link class="button quiet" href="/">
          Home
        </Link>
      </header>
      <main>
        <Problem>{problem}</Problem>
        {items?.length === 0 && <p>Nothing yet. What you play or score will be listed here.</p>}
        <div class="records">
          {catalogue.games.map((game) => {
            const played = tables.filter((table) => table.game === game.name);
            return (
              played.length > 0 && (
                <GameStats key={game.name} {...{ game, played }} levels={catalogue.levels} />
              )
            );
          })}
        </div>
        {Boolean(items?.length) && (
          <ul class="paper played-games" aria-label="Games and pads, latest first">
            {items!.toReversed().map((item) => (
              <li key={item.id}>
                {forgotten[item.id] ? (
                  <p>Forgotten by this browser.</p>
                ) : (
                  <ItemRow {...{ item, catalogue, run }} />
                )}
                <button class="quiet" onClick={() => toggle(item)}>
                  {forgotten[item.id] ? "Undo" : "Forget"}
                </button>
              </li>
            ))}
          </ul>
        )}
      </main>
    </div>
  );
}

function ItemRow({
  item,
  catalogue,
  run,
}: {
  item: Item;
  catalogue: Catalogue;
  run: ReturnType<typeof useAction>[0];
}) {
  const { id, table, pad } = item;
  const game = catalogue.games.find(({ name }) => name === (table ?? pad)?.game);
  if (!game)
    return (
      <p>
        {item.isGone
          ? "The server no longer has this one."
          : "This one could not be loaded. Reload to try again."}
      </p>
    );
  const isOver = (table ?? pad)!.is_over;
  const day = item.began ? new Date(item.began).toLocaleDateString("en-GB", { dateStyle: "medium" }) : "";
  const players = table && new Players(game, table.seats, table.seat);
  const kind = pad
    ? "score pad"
    : table!.is_lesson
      ? "lesson"
      : table!.is_practice
        ? "practice"
        : `against ${table!.against === "human" ? "people" : table!.against}`;
  const result = !isOver ? "Unfinished" : pad ? "Finished" : table!.is_won ? "Won" : "Lost";
  const scores = pad
    ? pad.sides.map((name, side) => `${name} ${formatNumber(pad.scores[side]!)}`).join(", ")
    : players!.sides.map((side) => formatNumber(table!.scores[side]!)).join(" to ");
  return (
    <>
      <p>
        <b>{game.title}</b>, {kind}
        <small>{[result, scores, day].filter(Boolean).join(" · ")}</small>
      </p>
      <Link class={`button ${isOver ? "" : "primary"}`} href={pad ? padPath(id) : tablePath(id)}>
        {isOver ? "Open" : "Resume"}
      </Link>
      {Boolean(table?.hands) && <button onClick={() => run(() => reviewLastHand(table!))}>Review</button>}
      {Boolean(table?.hands ?? pad?.hands.length) && (
        <a class="button" {...(pad ? transport.padCsvDownload(id) : transport.recordDownload(id))} download>
          Download
        </a>
      )}
    </>
  );
}
