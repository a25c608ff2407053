import { useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { Lobby } from "../lobby/Lobby";
import { saveTicket, ticketFor } from "../storage/tickets";
import type { Catalogue } from "../transport/schema";
import { Notice } from "../ui/Notice";
import { Table } from "./Table";
import { useLiveTable } from "./useLiveTable";

interface Props {
  id: string;
  catalogue: Catalogue;
}

export function TablePage({ id, catalogue }: Props) {
  const [token, setToken] = useState(ticketFor(id).token);
  const reread = () => setToken(ticketFor(id).token);
  useEffect(() => {
    addEventListener("storage", reread); // a seat taken in another tab is this tab's too
    return () => removeEventListener("storage", reread);
  }, []);
  return <TableSession key={token ?? ""} {...{ id, catalogue, token }} onToken={setToken} />;
}

function TableSession({
  id,
  catalogue,
  token,
  onToken,
}: Props & { token?: string; onToken: (token?: string) => void }) {
  const live = useLiveTable(id, token);
  const { frame, latest, outage, refused } = live;
  const game = catalogue.games.find(({ name }) => name === latest?.game);

  useEffect(() => {
    if (token && latest) saveTicket(id, { finished: latest.is_over });
  }, [latest?.is_over]);

  if (refused === "not-found") {
    return (
      <Notice title="There is no such table">
        <p>Check that you have the whole link.</p>
        <Link class="button primary" href="/">
          Choose a game
        </Link>
      </Notice>
    );
  }
  if (refused) {
    return (
      <Notice title="That seat is not yours">
        <p>The server does not know the key that this browser has for it.</p>
        <button class="primary" onClick={() => onToken(undefined)}>
          Watch the table
        </button>
      </Notice>
    );
  }
  const outageLine = outage && `${outage} ${token ? "Your seat is kept. " : ""}Reconnecting…`;
  if (frame && latest && game && frame.state.view.phase !== "new") {
    return <Table live={{ ...live, frame, latest }} game={game} token={token} outage={outageLine} />;
  }
  return (
    <>
      <div class="offline" role="alert">
        {outageLine}
      </div>
      {!frame || !latest || !game ? (
        <Notice title="Joining the table…" />
      ) : (
        <Lobby
          state={latest}
          {...{ game, catalogue }}
          online={!outage}
          onSeated={() => onToken(ticketFor(id).token)}
        />
      )}
    </>
  );
}
