import { useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { IS_STATIC_SITE } from "../../platform/build";
import { takeFragment } from "../../routing/fragment";
import { eventPath } from "../../routing/paths";
import { useTitle } from "../../routing/useTitle";
import { phoneMemory, rememberTableKey } from "../../storage/eventPhone";
import { transport } from "../../transport";
import type { ClockState, ReportingTable } from "../../transport/schema";
import { Notice } from "../../ui/Notice";
import { useOutbox, type Unsent } from "../live/outbox";
import { useLive, type Live } from "../live/useLive";
import { clockText, useSecondsLeft } from "../live/useSecondsLeft";
import { PhonePage } from "../lookup/PhonePage";
import { whileSeen } from "../lookup/whileSeen";
import { NotShown } from "../parts/NotShown";
import { cardPath, TABLE_KEY } from "../paths";
import { CheckDialog } from "./CheckDialog";
import { playedRound } from "./entry";
import { Moves } from "./Moves";
import { RoundCard } from "./RoundCard";
import { useReport } from "./useReport";

const POLL_MS = 2500;

interface Props {
  id: string;
  table: number;
}

export function ReportPage({ id, table }: Props) {
  const key = useTableKey(id, table);
  if (key) return <FollowedTable key={key} {...{ id, table }} tableKey={key} />;
  return (
    <Notice title={IS_STATIC_SITE ? "The organiser enters the results" : "Scan the table’s code"}>
      <p>
        {IS_STATIC_SITE
          ? "This event is kept on one device, so a table’s phone cannot reach it."
          : "To enter a result, point your phone’s camera at the code on your table’s sign."}
      </p>
      <Link class="button" href={eventPath(id)}>
        Find a name
      </Link>
    </Notice>
  );
}

/** Takes the key out of a scanned address, and keeps it for a reload. */
function useTableKey(id: string, table: number): string | undefined {
  function read() {
    const scanned = takeFragment(TABLE_KEY);
    if (scanned) rememberTableKey(id, table, scanned);
    return phoneMemory(id).keys[table];
  }
  const [key, setKey] = useState(read);
  // Scanning the code of the page that is open changes only the fragment.
  useEffect(() => {
    const follow = () => setKey(read());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return key;
}

function FollowedTable({ id, table, tableKey }: Props & { tableKey: string }) {
  const [openedAt] = useState(Date.now);
  const live = useLive({
    key: `${id} ${table}`,
    ask: whileSeen(() => transport.getEventTable(id, table, tableKey)),
    pauseMs: POLL_MS,
    keptAs: "eventSeen.table",
  });
  // The outbox may still be sending for a table that this phone has left.
  const { unsent, outage } = useOutbox(id, {
    onTable: (state) => state.table === table && live.receive(state),
  });
  if (!live.state) return <NotShown live={live} />;
  return (
    <Report
      {...{ tableKey, unsent }}
      live={{ ...live, outage: live.outage || outage }}
      state={live.state}
      isFresh={live.heardAt >= openedAt}
    />
  );
}

interface ReportProps {
  live: Live<ReportingTable>;
  state: ReportingTable;
  tableKey: string;
  isFresh: boolean;
  unsent: Unsent[];
}

function Report({ live, state, tableKey, isFresh, unsent }: ReportProps) {
  const { id, table, current, previous, clock } = state;
  const report = useReport(state, tableKey, isFresh, unsent);
  const { round, checking, latestUnsent } = report;
  const { entrant } = phoneMemory(id);
  const isBehind = round !== current;
  // The moves are the news, but they must not push down a form that someone is filling in.
  const isTyping = Boolean(report.typed ?? latestUnsent?.refusal);
  const moves = isBehind && <Moves state={state} onGoOn={() => show(state.round)} />;
  function show(number: number) {
    report.show(number);
    scrollTo(0, 0);
  }
  useTitle(`Table ${table + 1} · ${state.title}`);
  return (
    <PhonePage
      title={`Table ${table + 1}`}
      subtitle={state.title}
      outage={live.outage}
      unsent={unsent.filter((each) => each.id !== latestUnsent?.id)}
      link={entrant === undefined ? ["Find a name", eventPath(id)] : ["Your card", cardPath(id, entrant)]}
    >
      {clock && !isBehind && <TimeLeft clock={clock} heardAt={live.heardAt} />}
      {!isTyping && moves}
      {round ? (
        <RoundCard
          key={round.round}
          {...{ state, round }}
          typed={report.typed}
          unsent={latestUnsent}
          hasSent={report.hasSent}
          onType={(typed) => report.type(playedRound(round), typed)}
          onCheck={report.check}
          onCancel={() => report.clear(playedRound(round))}
        />
      ) : (
        !state.is_over && <p class="paper">Nobody plays at this table in this round.</p>
      )}
      {isTyping && moves}
      {previous && !isBehind && (
        <section class="paper" aria-labelledby="last">
          <h2 id="last">{previous.name} at this table</h2>
          <p>
            {previous.seating.result?.text}.
            {previous.is_disputed && " The organiser has a different entry too."}
          </p>
          <div class="phone-actions">
            <button onClick={() => show(previous.round)}>See the moves, or say it is wrong</button>
          </div>
        </section>
      )}
      {state.is_over && (
        <section class="paper">
          <h2>That was the last round</h2>
          <div class="phone-actions">
            <Link class="button primary" href={eventPath(id)}>
              Standings and prizes
            </Link>
          </div>
        </section>
      )}
      {checking && (
        <CheckDialog
          entry={checking}
          state={state}
          onSend={() => report.send(checking)}
          onAbandon={() => {
            report.clear(checking);
            show(checking.round - 1);
          }}
          onClose={report.stopChecking}
        />
      )}
    </PhonePage>
  );
}

function TimeLeft({ clock, heardAt }: { clock: ClockState; heardAt: number }) {
  const left = useSecondsLeft(clock, heardAt);
  return (
    <p class="phone-clock" role="timer">
      {left ? `${clockText(left)} left${clock.is_running ? "" : " (the clock is stopped)"}` : "Time is up"}
    </p>
  );
}
