import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { readText } from "../../platform/readText";
import { useSheet } from "../../routing/useSheet";
import { useDraft } from "../../storage/drafts";
import { transport } from "../../transport";
import type { EventKind, EventKinds, NameCheck } from "../../transport/schema";
import { pluralize } from "../../ui/format";
import { Outage, Problem } from "../../ui/Notice";
import { useAction } from "../../ui/useAction";
import { EarlierEventsDialog } from "./EarlierEventsDialog";
import { FileButton } from "./FileButton";
import { NameQueries } from "./NameQueries";
import { NameRows } from "./NameRows";
import { nounOf, ownEvents } from "./plan";
import { ReadingDialog, type Reading } from "./ReadingDialog";
import { useAnswer } from "./useAnswer";
import type { Names } from "./useNames";

interface Props {
  offered: EventKinds;
  kind: EventKind;
  list: Names;
  onKind: (kind: EventKind) => void;
  onDone: () => void;
}

const AS_CSV =
  "In your spreadsheet, choose Save As and then CSV UTF-8. Or copy the names, and paste them here.";

const isSound = (check: NameCheck) => !check.faults.length && !check.namesakes.length && !check.wrong_number;

export function NamesStep({ offered, kind, list, onKind, onDone }: Props) {
  const { names } = list;
  const { movement, is_for_pairs: for_pairs } = kind;
  const [typed, setTyped] = useDraft("event-setup.typed", "");
  const [reading, setReading] = useDraft<Reading | undefined>("event-setup.reading", undefined);
  const [sheet, setSheet] = useSheet<"reading" | "earlier">("event name sources");
  const [runAdding, addingProblem, isAdding] = useAction();
  const [runNext, nextProblem, isGoingOn] = useAction();
  // Both buttons add what is typed, and it must not be added twice.
  const isBusy = isAdding || isGoingOn;
  /** This counts the taps on Next that something in the list has held up. */
  const [holdUps, setHoldUps] = useState(0);
  const checked = useAnswer({ movement, names }, (question) => transport.checkNames(question));
  const queries = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (holdUps) queries.current?.focus();
  }, [holdUps]);

  const add = (added: string[]) =>
    list.change(`Added ${pluralize(added.length, "name")}.`, (names) => [...names, ...added]);

  /** Adds the names in a text and returns them, unless the organiser must first see how it was read. */
  async function take(text: string, file?: string) {
    const read = await transport.readNameList({ text, for_pairs });
    if (!read.is_plain) {
      setReading({ text, file });
      return void setSheet("reading");
    }
    add(read.names);
    // Anything that was typed while the answer was awaited stays in the box.
    if (!file) setTyped((now) => (now.startsWith(text) ? now.slice(text.length).trimStart() : now));
    return read.names;
  }

  async function open(file: File) {
    const most = offered.largest_list_kb;
    if (file.size > 1024 * most)
      throw new Error(`${file.name} is too large for a list of names: the limit is ${most} KB. ${AS_CSV}`);
    await take(await readText(file), file.name);
  }

  async function goOn() {
    const listed = list.saveRetyped();
    const added = typed.trim() ? await take(typed) : [];
    if (!added) return;
    const check = await transport.checkNames({ movement, names: [...listed, ...added] });
    // An offer about names that have only just been added has not been seen yet.
    if (isSound(check) && !(check.regrouping && added.length)) onDone();
    else setHoldUps((count) => count + 1);
  }

  return (
    <>
      <section class="paper setup-sources">
        <label for="setup-typed">
          <b>Type or paste the names</b>{" "}
          <small>
            {for_pairs ? "One pair on each line, such as Ann & Bob." : "One player on each line."}
          </small>
        </label>
        <textarea
          id="setup-typed"
          rows={names.length ? 2 : 6}
          dir="auto"
          autocapitalize="words"
          autocorrect="off"
          spellcheck={false}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <div class="setup-buttons">
          <button disabled={isBusy || !typed.trim()} onClick={() => runAdding(() => take(typed))}>
            Add to the list
          </button>
          <FileButton accept=".csv,.tsv,.txt,text/*" onFile={(file) => runAdding(() => open(file))}>
            Open a CSV file
          </FileButton>
          {ownEvents().length > 0 && <button onClick={() => setSheet("earlier")}>Last time’s names</button>}
        </div>
        <Problem>{addingProblem}</Problem>
      </section>
      <section class="paper" aria-labelledby="setup-count">
        <div class="setup-head">
          <h2 id="setup-count">{names.length ? pluralize(names.length, nounOf(kind)) : "No names yet"}</h2>
          <button class="primary" disabled={isBusy} onClick={() => runNext(goOn)}>
            Next: the tables
          </button>
        </div>
        <Problem>{nextProblem || checked.refusal}</Problem>
        <Outage>{!nextProblem && checked.outage}</Outage>
        <div ref={queries} class="setup-queries" tabIndex={-1} aria-live="polite">
          <NameQueries {...{ checked, kind, list, onKind }} kinds={offered.kinds} isHeldUp={holdUps > 0} />
        </div>
        <NameRows {...{ checked, list }} />
      </section>
      {sheet === "reading" && reading && (
        <ReadingDialog
          {...{ reading, kind }}
          onChange={setReading}
          onClose={() => setSheet(undefined)}
          onAdd={(added) => {
            add(added);
            if (!reading.file) setTyped("");
            setReading(undefined);
          }}
        />
      )}
      {sheet === "earlier" && <EarlierEventsDialog onAdd={add} onClose={() => setSheet(undefined)} />}
    </>
  );
}
