import { useDraft } from "../../storage/drafts";
import type { NameCheck, NewNameCheck } from "../../transport/schema";
import { pluralize } from "../../ui/format";
import type { Answered } from "./useAnswer";
import type { Names } from "./useNames";

const SHOWN_AT_FIRST = 120;

/** Shows the list, in which any name can be changed or removed. */
export function NameRows({ checked, list }: { checked: Answered<NewNameCheck, NameCheck>; list: Names }) {
  const { names, change, lastChange } = list;
  const [showsAll, setShowsAll] = useDraft("event-setup.all-names", false);
  const { question, answer } = checked.last ?? {};
  const queried = [...(answer?.namesakes.flat() ?? []), ...(answer?.faults.map(({ place }) => place) ?? [])];
  const queriedNames = new Set(queried.map((place) => question?.names[place]));
  if (!lastChange && !names.length) return null;

  const rename = (place: number, name: string) =>
    change(`Changed name ${place + 1}.`, (names) => Object.assign([...names], { [place]: name }), true);
  const remove = (place: number) =>
    change(`Removed ${names[place] || "a line"}.`, (names) => names.filter((_, other) => other !== place));

  return (
    <>
      <div class="setup-undo">
        <small role="status">{lastChange}</small>
        <button class="quiet" disabled={!lastChange} onClick={list.undo}>
          Undo
        </button>
      </div>
      <ol class="setup-names">
        {names.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((name, place) => (
          <li key={place}>
            <small aria-hidden="true">{place + 1}</small>
            <input
              aria-label={`Name ${place + 1}`}
              aria-invalid={queriedNames.has(name)}
              dir="auto"
              autocomplete="off"
              spellcheck={false}
              value={name}
              onInput={({ currentTarget }) => rename(place, currentTarget.value)}
            />
            <button class="quiet" aria-label={`Remove ${name}`} onClick={() => remove(place)}>
              ✕
            </button>
          </li>
        ))}
      </ol>
      {names.length > 0 && (
        <div class="setup-buttons">
          {names.length > SHOWN_AT_FIRST && (
            <button onClick={() => setShowsAll(!showsAll)}>
              {showsAll ? "Show fewer" : `Show all ${names.length}`}
            </button>
          )}
          <button onClick={() => change(`Removed ${pluralize(names.length, "name")}.`, () => [])}>
            Empty the list
          </button>
        </div>
      )}
    </>
  );
}
