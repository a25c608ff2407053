import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { EventTable, Participant, ResultForm } from "../../transport/schema";
import { sideName } from "../parts/names";
import { isBlank, wholeNumber, withScore, withSide, type TypedResult } from "./typedResult";

interface Props {
  table: EventTable;
  form: ResultForm;
  typed: TypedResult;
  isLocked?: boolean;
  /** In a list of tables, Tab saves as Enter does. */
  tabSaves?: boolean;
  problemId?: string;
  names?: (side: Participant[]) => ComponentChildren;
  onType: (typed: TypedResult) => void;
  onSave: () => void;
  onLockedTap?: () => void;
}

/** Shows a table's two sides, each with its boxes, and takes the keys that make entry quick. */
export function ScoreBoxes(props: Props) {
  const { table, form, typed, isLocked, tabSaves, problemId, names = sideName, onType, onSave } = props;
  const boxes = useRef<(HTMLInputElement | null)[]>([]).current;
  const needsBoth = form.total_tricks === null;
  const what = needsBoth ? "score" : "tricks";
  const byForfeit = (side: number) => (table.result?.forfeits[side] ? "left" : "won");
  const setBostons = (side: number, text: string) =>
    onType({ ...typed, bostons: withSide(typed.bostons, side, text) });

  function stepFor(side: number, { key, shiftKey, ctrlKey, metaKey, target }: KeyboardEvent) {
    if (form.has_bostons && key.toLowerCase() === "b" && !ctrlKey && !metaKey)
      return () => setBostons(side, String((wholeNumber(typed.bostons[side]!) || 0) + 1));
    const isTab = key === "Tab" && !shiftKey && tabSaves && target === boxes[side];
    if (key !== "Enter" && !isTab) return;
    if (needsBoth && isTab && side === 0) return () => boxes[1]?.focus();
    if (isBlank(typed)) return;
    const empty = needsBoth ? typed.scores.findIndex((text) => !text.trim()) : -1;
    if (empty < 0) return onSave;
    return isTab ? undefined : () => boxes[empty]?.focus();
  }

  function onKeyDown(side: number, event: KeyboardEvent) {
    const step = isLocked ? undefined : stepFor(side, event);
    if (!step) return;
    event.preventDefault();
    if (!event.repeat) step();
  }

  function changeSign(side: number) {
    const text = typed.scores[side]!;
    const changed = text.startsWith("-") ? text.slice(1) : `-${text}`;
    onType(withScore(typed, side, changed, form));
    boxes[side]?.focus();
    boxes[side]?.setSelectionRange(text.length, text.length);
  }

  return (
    <div class="desk-sides">
      {table.sides.map((people, side) => {
        const label = (field: string) => `Table ${table.table + 1}: ${field} for ${sideName(people)}`;
        const box = {
          inputMode: "numeric",
          // With "next", Android would move on by itself and send no Enter.
          enterKeyHint: "enter",
          autocomplete: "off",
          maxLength: 4,
          readOnly: isLocked,
          tabIndex: isLocked ? -1 : 0,
          onClick: isLocked ? props.onLockedTap : undefined,
          onKeyDown: (event: KeyboardEvent) => onKeyDown(side, event),
          onFocus: ({ target }: Event) => isLocked || (target as HTMLInputElement).select(),
        } as const;
        return (
          <div key={side} class="desk-side" data-won={isLocked && table.result?.winner === side}>
            <span class="desk-names">{names(people)}</span>
            <span class="desk-boxes">
              {form.has_bostons && (
                <label data-unused={isLocked && !typed.bostons[side]}>
                  <small>Bostons</small>
                  <input
                    {...box}
                    aria-label={label("Bostons")}
                    value={typed.bostons[side]}
                    onInput={({ currentTarget }) => setBostons(side, currentTarget.value)}
                  />
                </label>
              )}
              {needsBoth && (
                <button
                  type="button"
                  data-repeats
                  tabIndex={-1}
                  disabled={isLocked}
                  aria-label={label("minus or plus")}
                  // The box keeps the focus, so that a phone's keypad stays up.
                  onMouseDown={(event) => event.preventDefault()}
                  onClick={() => changeSign(side)}
                >
                  ±
                </button>
              )}
              <input
                {...box}
                ref={(element) => void (boxes[side] = element)}
                class="desk-score"
                aria-label={label(what)}
                aria-invalid={Boolean(problemId)}
                aria-describedby={problemId}
                placeholder={isLocked ? byForfeit(side) : what}
                value={typed.scores[side]}
                onInput={({ currentTarget }) => onType(withScore(typed, side, currentTarget.value, form))}
              />
            </span>
          </div>
        );
      })}
    </div>
  );
}
