import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { KeptMark } from "../device/KeptMark";
import { useStart } from "../device/useStart";
import { ROUTES } from "../routing/paths";
import { useTitle } from "../routing/useTitle";
import { dailyLine, dailyResult, dayAfter, formatDay } from "../storage/dailyResults";
import { ticketFor } from "../storage/tickets";
import "../styles/daily.css";
import type { Catalogue, GameInfo } from "../transport/schema";
import { capitalize, formatSigned } from "../ui/format";
import { Problem } from "../ui/Notice";
import { beginDaily, compare, dailyTable } from "./attempts";
import { STANDING_WORDS } from "./shareLine";
import { ShareResult } from "./ShareResult";
import { useAnswer } from "./useAnswer";
import { useToday } from "./useToday";

export function DailyPage({ catalogue: { games } }: { catalogue: Catalogue }) {
  const day = useToday();
  const yesterday = dayAfter(day, -1);
  const [, redraw] = useState({});
  const isFinished = (when: string, { name }: GameInfo) => dailyResult(when, name)?.points !== undefined;
  // This is settled on arrival, so that no row goes from under a finger.
  const [[leftDay, left]] = useState(
    () =>
      [
        yesterday,
        games.filter((game) => dailyTable(yesterday, game.name) && !isFinished(yesterday, game)),
      ] as const,
  );
  const rows = (when: string, shown: GameInfo[]) => (
    <ul class="paper deals">
      {shown.map((game) => (
        <Deal key={when + game.name} day={when} game={game} onResult={() => redraw({})} />
      ))}
    </ul>
  );
  useTitle("The daily deal · Oddtrick");
  return (
    <div class="page daily">
      <header class="masthead">
        <div>
          <h1>Daily deal</h1>
          <p>
            {formatDay(day)}. <b>{dailyLine(day) || "Finish one to begin a streak."}</b>
          </p>
        </div>
        <Link class="button quiet" href={ROUTES.home}>
          Home
        </Link>
      </header>
      <main>
        {rows(day, games)}
        <p>
          One hand of each game, the same for everyone. You get one try, with no hints. Then see what the
          expert made of your cards. New deals come at midnight.
        </p>
        {left.length > 0 && <h2>Begun on {formatDay(leftDay)}</h2>}
        {left.length > 0 && rows(leftDay, left)}
        {games.some((game) => isFinished(day, game)) && <ShareResult day={day} games={games} />}
      </main>
    </div>
  );
}

function Deal({ day, game, onResult }: { day: string; game: GameInfo; onResult: () => void }) {
  const { start, kept, problem, isBusy } = useStart((name: string) => beginDaily(day, name));
  const result = dailyResult(day, game.name);
  const { points, standing } = result ?? {};
  const table = dailyTable(day, game.name);
  // The player may have left before the last card fell, or before the expert had finished.
  useAnswer(
    () =>
      table && !standing
        ? compare(table, ticketFor(table).token, game.name, day).finally(onResult)
        : undefined,
    table,
  );
  const isOver = points !== undefined;
  const action = isOver ? "Result" : result ? "Carry on" : "Play";
  return (
    <li class="field">
      <span>
        <b>{game.title}</b>
        <small>
          {isOver
            ? `${formatSigned(points)} · ${standing ? capitalize(STANDING_WORDS[standing]) : "Finished"}`
            : result
              ? "Begun"
              : "Not played yet"}
        </small>
      </span>
      {(table || !isOver) && (
        <button
          class={isOver ? undefined : "primary"}
          aria-label={`${action}: ${game.title}`}
          aria-busy={kept ? true : undefined}
          disabled={isBusy}
          onClick={() => start(game.name)}
        >
          {action}
          {kept && <KeptMark />}
        </button>
      )}
      <Problem>{problem}</Problem>
    </li>
  );
}
