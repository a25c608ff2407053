import { useDraft } from "../../storage/drafts";
import { transport } from "../../transport";
import type { EventKind, EventKinds, EventPreview, GameInfo, NewEvent } from "../../transport/schema";
import { formatList, pluralize } from "../../ui/format";
import { Outage, Problem } from "../../ui/Notice";
import { useAction } from "../../ui/useAction";
import { sideName } from "../parts/names";
import { LengthOptions, MoreOptions } from "./Options";
import { newSeed, nounOf, planOf, type Choices, type Choose } from "./plan";
import { useAnswer } from "./useAnswer";

const SHOWN_AT_FIRST = 30;
/** Past the first of these, fewer rounds are offered: as many as fit in the second. */
const LONG_MINUTES = 300;
const USUAL_MINUTES = 180;

interface Props {
  offered: EventKinds;
  kind: EventKind;
  game: GameInfo;
  names: string[];
  choices: Choices;
  choose: Choose;
  start: (plan: NewEvent, preview: EventPreview) => Promise<void>;
}

export function TablesStep({ offered, kind, game, names, choices, choose, start }: Props) {
  const plan = planOf(kind, choices, names);
  const { last, refusal, outage } = useAnswer(plan, (plan) => transport.previewEvent(plan));
  const [run, problem, isBusy] = useAction();
  const preview = last?.answer;
  function begin(event: Event) {
    event.preventDefault();
    if (preview) run(() => start(plan, preview));
  }
  // On a phone, Enter is how the keyboard is put away, so in a field it must not start the evening.
  function stayOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    event.target.blur();
  }
  if (!preview && !refusal) return <Outage>{outage}</Outage>;
  return (
    <>
      <form class="paper" onSubmit={begin} onKeyDown={stayOnEnter}>
        {preview && (
          <div class="setup-summary" role="status">
            <h2>
              {pluralize(names.length, nounOf(kind))} at{" "}
              {pluralize(preview.first_round.tables.length, "table")}
            </h2>
            <p>
              <b>{preview.duration}</b> for {pluralize(preview.rounds, "round")}
              {Boolean(last.question.playoff) && " and the play-off"}, without an interval.
            </p>
            <p>{preview.rests}</p>
          </div>
        )}
        {preview && <Shortening {...{ preview, choose }} />}
        <LengthOptions {...{ kind, choices, choose, preview }} />
        <MoreOptions {...{ offered, kind, game, choices, choose, preview }} />
        <div class="setup-buttons">
          <button class="primary" disabled={isBusy || !preview}>
            Start round 1
          </button>
        </div>
        <Problem>{refusal || problem}</Problem>
        <Outage>{!problem && outage}</Outage>
      </form>
      {preview && <FirstTables preview={preview} onDraw={() => choose({ seed: newSeed() })} />}
    </>
  );
}

function Shortening({ preview: { minutes, rounds }, choose }: { preview: EventPreview; choose: Choose }) {
  const fewer = Math.max(1, Math.floor((rounds * USUAL_MINUTES) / minutes));
  if (minutes <= LONG_MINUTES || fewer >= rounds) return null;
  return (
    <div class="callout">
      <p>That is long for one evening.</p>
      <button type="button" onClick={() => choose({ rounds: String(fewer) })}>
        Play {pluralize(fewer, "round")} instead
      </button>
    </div>
  );
}

function FirstTables({ preview, onDraw }: { preview: EventPreview; onDraw: () => void }) {
  const [showsAll, setShowsAll] = useDraft("event-setup.all-tables", false);
  const { tables, resting } = preview.first_round;
  const isDrive = tables[0]?.sides[0]?.[0]?.way;
  return (
    <section class="paper" aria-labelledby="setup-tables">
      <div class="setup-head">
        <h2 id="setup-tables">The first tables</h2>
        <button onClick={onDraw}>Draw again</button>
      </div>
      <p>
        <small>
          These were drawn by lot. On the next page you can swap seats
          {isDrive && ", and keep someone who cannot move about at one table"}.
        </small>
      </p>
      {resting.length > 0 && (
        <p class="callout setup-resting">
          <b>Resting first:</b> {formatList(resting.map(({ name }) => name))}
        </p>
      )}
      <ol class="setup-tables">
        {tables.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map(({ table, sides: [first, second] }) => (
          <li key={table}>
            <b>Table {table + 1}</b> <bdi>{sideName(first!)}</bdi>{" "}
            <span>
              <small>against</small> <bdi>{sideName(second!)}</bdi>
            </span>
          </li>
        ))}
      </ol>
      {tables.length > SHOWN_AT_FIRST && (
        <div class="setup-buttons">
          <button onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? "Show fewer" : `Show all ${tables.length}`}
          </button>
        </div>
      )}
    </section>
  );
}
