import { useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { NotHere } from "../device/NotHere";
import { Lobby } from "../lobby/Lobby";
import { useSeatKey, type SeatKey } from "../lobby/useSeatKey";
import { IS_STATIC_SITE } from "../platform/build";
import { rememberTable } from "../storage/descriptions";
import { ticketFor } from "../storage/tickets";
import type { Catalogue } from "../transport/schema";
import { Notice, Outage } from "../ui/Notice";
import { Table } from "./Table";
import { useLiveTable } from "./useLiveTable";

const HOW_TO_RESTORE = IS_STATIC_SITE
  ? "If you saved a copy, forget this table in Your games, and bring the copy in."
  : "Whoever runs the server may be able to restore it from a backup.";

interface Props {
  id: string;
  catalogue: Catalogue;
}

export function TablePage({ id, catalogue }: Props) {
  const seatKey = useSeatKey(id);
  const [restores, setRestores] = useState(0);
  const onRestored = () => setRestores(restores + 1);
  return <TableSession key={`${restores} ${seatKey.token}`} {...{ id, catalogue, seatKey, onRestored }} />;
}

interface SessionProps extends Props {
  seatKey: SeatKey;
  onRestored: () => void;
}

function TableSession({ id, catalogue, seatKey, onRestored }: SessionProps) {
  const { token } = seatKey;
  const live = useLiveTable(id, token, onRestored);
  const { frame, latest, outage, refused } = live;
  const game = catalogue.games.find(({ name }) => name === latest?.game);
  useEffect(() => latest && rememberTable(latest), [latest?.version]);

  // A seat can be freed only before the first deal. Later, a refused token is kept in case the server is at fault.
  const wasFreed =
    refused === "wrong-token" && (latest ? latest.view.phase === "new" : ticketFor(id).about?.isInLobby);
  useEffect(() => void (wasFreed && seatKey.lose()), [wasFreed]);

  if (refused === "not-found" && IS_STATIC_SITE) return <NotHere what="table" />;
  if (refused === "not-found")
    return <DeadEnd title="There is no such table">Check that you have the whole link.</DeadEnd>;
  if (refused === "damaged") {
    return (
      <DeadEnd title="This table is damaged">
        {`What is stored of it cannot be read back, so it cannot be shown or played. ${HOW_TO_RESTORE}`}
      </DeadEnd>
    );
  }
  if (refused && !wasFreed) {
    return (
      <NoSeat title="That seat is not yours" onWatch={seatKey.watch}>
        {`The ${IS_STATIC_SITE ? "table" : "server"} does not know the key that this browser has for it.`}
      </NoSeat>
    );
  }
  const outageLine =
    outage &&
    `${outage} ${IS_STATIC_SITE ? "Trying again…" : `${token ? "Your seat is kept. " : ""}Reconnecting…`}`;
  if (!frame || !latest || !game) {
    return (
      <Notice title={IS_STATIC_SITE ? "Your table" : "Joining the table…"}>
        <HomeLink />
        <Outage>{outageLine}</Outage>
      </Notice>
    );
  }
  if (frame.state.view.phase === "new")
    return <Lobby state={latest} outage={outageLine} {...{ game, catalogue, seatKey }} />;
  if (!token && seatKey.loss === "freed") {
    return (
      <NoSeat title="Your seat was freed" onWatch={seatKey.watch}>
        The game has begun without you.
      </NoSeat>
    );
  }
  return <Table live={{ ...live, frame, latest }} game={game} token={token} outage={outageLine} />;
}

// An installed app has no Back button.
const HomeLink = () => (
  <Link class="button" href="/">
    Home
  </Link>
);

const DeadEnd = ({ title, children }: { title: string; children: string }) => (
  <Notice title={title}>
    <p>{children}</p>
    <Link class="button primary" href="/">
      Choose a game
    </Link>
  </Notice>
);

const NoSeat = ({ title, onWatch, children }: { title: string; onWatch: () => void; children: string }) => (
  <Notice title={title}>
    <p>{children}</p>
    <button class="primary" onClick={onWatch}>
      Watch the table
    </button>
    <HomeLink />
  </Notice>
);
