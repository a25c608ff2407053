import { useLayoutEffect, useRef } from "preact/hooks";
import { Link } from "wouter-preact";
import { useAddressNumber } from "../../routing/useAddressNumber";
import type { RoundState } from "../../transport/schema";
import { Problem } from "../../ui/Notice";
import { Trumps } from "../parts/Trumps";
import { paperPath } from "../paths";
import { Clock } from "./Clock";
import { Ending } from "./Ending";
import { RoundChooser } from "./RoundChooser";
import { TableRow } from "./TableRow";
import { wholeNumber } from "./typedResult";
import type { Desk } from "./useDesk";
import { useRound } from "./useRound";

/** A hall with more tables than this is offered a way to jump to one. */
const FEW_TABLES = 12;
const AWAITED_NAMED = 30;

const focusBox = (row?: Element | null) =>
  row?.querySelector<HTMLElement>(".desk-score:not([readonly]), :scope > button:enabled")?.focus();

/** Shows the round in play, or an earlier one, with a row for each table. */
export function RoundPanel({ desk }: { desk: Desk }) {
  const { state } = desk;
  const list = useRef<HTMLUListElement>(null);
  const lead = useRef<HTMLParagraphElement>(null);
  const [chosen, choose] = useAddressNumber("round");
  const inPlay = useRef(state.round);
  let number = chosen && chosen <= state.round ? chosen - 1 : state.round;
  // Phones can end a round in the middle of an entry, which must neither vanish nor go into the next round.
  if (number === state.round && number > inPlay.current && list.current?.querySelector("[data-typed=true]"))
    choose((number = inPlay.current) + 1);
  inPlay.current = state.round;
  const isPast = number < state.round;
  const { round, problem } = useRound(desk, number);
  const show = (wanted: number) => choose(wanted < state.round ? wanted + 1 : undefined);
  useFocusKeptStill();
  useLayoutEffect(() => {
    if (!isPast) choose(undefined);
  }, [isPast, chosen]);

  const entries = new Map(
    desk.unsent
      .filter(({ action }) => action.round === number && action.scores)
      .map((each) => [each.action.table, each]),
  );
  const refused = [...entries].find(([, each]) => each.refusal)?.[0];
  useLayoutEffect(() => {
    if (refused != null && document.activeElement === lead.current) focusBox(list.current?.children[refused]);
  }, [refused]);

  function moveOn(saved: HTMLElement) {
    const rows = [...list.current!.children];
    const at = rows.indexOf(saved);
    const next = [...rows.slice(at + 1), ...rows.slice(0, at)].find((row) =>
      row.matches("[data-awaited=true]"),
    );
    if (next) return focusBox(next);
    // No box has the focus as the next round appears, so a doubled key enters nothing there.
    lead.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
    show(state.round);
  }

  const chooser = <RoundChooser {...{ desk, number, show }} />;
  if (state.is_over && !isPast) return <Ending desk={desk}>{chooser}</Ending>;
  return (
    <section class="paper desk-panel desk-round" aria-labelledby="desk-round" data-past={isPast}>
      <header>
        <h2 id="desk-round">{round?.title ?? `Round ${number + 1}`}</h2>
        {round && round.trumps.length > 0 && (
          <p>
            <small>Trumps</small> <Trumps trumps={round.trumps} />
          </p>
        )}
      </header>
      {state.clock && <Clock desk={desk} clock={state.clock} />}
      {chooser}
      {round ? (
        <>
          <Awaited round={round} onJump={(table) => focusBox(list.current?.children[table])} />
          <p ref={lead} class="desk-lead" tabIndex={-1}>
            {leadFor(desk, round)} {!isPast && <small>Press Tab for the first box.</small>}
          </p>
          {round.ring_change && !isPast && (
            <p class="callout">
              {round.ring_change} <Link href={paperPath(state.id, "signs")}>Print the signs again</Link>, or
              change them by hand.
            </p>
          )}
          <ul ref={list} key={number} class="desk-tables" data-bostons={state.form.has_bostons}>
            {round.tables.map((table) => (
              <TableRow
                key={table.table}
                {...{ desk, round, table }}
                entry={entries.get(table.table)}
                onSaved={moveOn}
              />
            ))}
          </ul>
          {state.is_drive && (
            <small>On losing, “up” moves to the next table, and “down” to the one before.</small>
          )}
          {round.resting.length > 0 && (
            <p class="desk-resting">
              <b>{round.is_playoff ? "Not playing" : "Resting"}:</b>{" "}
              {round.resting.map(({ name }) => name).join("; ")}
            </p>
          )}
        </>
      ) : (
        <Problem>{problem}</Problem>
      )}
      {desk.organiser.may_join && !isPast && (
        <button onClick={() => desk.open("join")}>Add a late arrival</button>
      )}
    </section>
  );
}

function leadFor({ state }: Desk, { round, name }: RoundState): string {
  if (round < state.round)
    return state.current
      ? `This round is over. Now in play: ${state.current.title}.`
      : "This round is over, and so is the event. Any result can still be corrected.";
  if (round > 0) {
    const begun = round < state.rounds ? `${name} has begun` : `Next: the ${name.toLowerCase()}`;
    const stage = state.stages[round - 1 - state.rounds];
    const ended = stage ? `The ${stage.toLowerCase()} are over` : `Round ${round} is complete`;
    return `${ended}. ${begun}, with the seats below.`;
  }
  const typing = state.form.total_tricks
    ? "one side's tricks and press Enter."
    : "both scores and press Enter. B adds a Boston.";
  return `First seat everyone as below. As each table finishes, type ${typing}`;
}

function Awaited({ round: { tables }, onJump }: { round: RoundState; onJump: (table: number) => void }) {
  const awaited = tables.filter(({ result }) => !result).map(({ table }) => table + 1);
  const named = awaited.slice(0, AWAITED_NAMED).join(", ") + (awaited.length > AWAITED_NAMED ? "…" : "");
  function jump(event: SubmitEvent) {
    event.preventDefault();
    const box = (event.currentTarget as HTMLFormElement).querySelector("input")!;
    onJump((box.value ? wholeNumber(box.value) : (awaited[0] ?? 1)) - 1);
    box.value = "";
  }
  return (
    <div class="desk-awaited">
      <p role="status">
        <b>{`${tables.length - awaited.length} of ${tables.length} in.`}</b>{" "}
        {awaited.length > 0 && `Awaited: ${awaited.length > 1 ? "tables" : "table"} ${named}`}
      </p>
      {tables.length > FEW_TABLES && (
        <form class="desk-buttons" onSubmit={jump}>
          <input
            type="number"
            min={1}
            max={tables.length}
            aria-label="Table number"
            placeholder={String(awaited[0] ?? 1)}
          />
          <button>Go to table</button>
        </form>
      )}
    </div>
  );
}

/** Scrolls by as much as anything above the box in use has grown, which not every browser does itself. */
function useFocusKeptStill(): void {
  const box = document.activeElement?.closest(".desk-table input");
  const top = box?.getBoundingClientRect().top ?? 0;
  useLayoutEffect(() => {
    const shift = box && box === document.activeElement ? box.getBoundingClientRect().top - top : 0;
    if (shift) scrollBy(0, shift);
  });
}
