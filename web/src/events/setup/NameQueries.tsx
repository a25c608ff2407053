import type { ComponentChildren } from "preact";
import type { EventKind, NameCheck, NewNameCheck } from "../../transport/schema";
import { pluralize } from "../../ui/format";
import type { Answered } from "./useAnswer";
import type { Names } from "./useNames";

const SHOWN_AT_ONCE = 3;

interface Props {
  checked: Answered<NewNameCheck, NameCheck>;
  kinds: EventKind[];
  kind: EventKind;
  list: Names;
  /** A list that is still being made has the wrong number too, so that is said only once Next is tapped. */
  isHeldUp: boolean;
  onKind: (kind: EventKind) => void;
}

/** Shows what needs a look in the list, each with the means to mend it. */
export function NameQueries({ checked: { last, isFresh }, kinds, kind, list, isHeldUp, onKind }: Props) {
  if (!last) return null;
  const { names } = last.question;
  const { namesakes, faults, regrouping, wrong_number, other_movements } = last.answer;
  const others = kinds.filter(
    ({ game, movement }) => game === kind.game && other_movements.includes(movement),
  );
  const unshown = [namesakes, faults].reduce((sum, all) => sum + all.slice(SHOWN_AT_ONCE).length, 0);
  const remove = (did: string, places: number[]) =>
    list.change(did, (names) => names.filter((_, place) => !places.includes(place)));
  const keepOne = (groups: number[][]) => {
    const repeats = groups.flatMap((places) => places.slice(1));
    remove(`Removed ${pluralize(repeats.length, "repeated name")}.`, repeats);
  };
  // An answer about an earlier list would point at the wrong names.
  const isStale = !isFresh;

  return (
    <>
      {regrouping && (
        <div class="callout">
          <p>{regrouping.reason}</p>
          <button
            disabled={isStale}
            onClick={() => list.change("Regrouped the names.", () => regrouping.names)}
          >
            {regrouping.action}
          </button>
        </div>
      )}
      {faults.slice(0, SHOWN_AT_ONCE).map(({ place, reason }) => (
        <Renaming key={`${place} ${names[place]}`} places={[place]} {...{ names, list, isStale, reason }}>
          <button type="button" disabled={isStale} onClick={() => remove("Removed a name.", [place])}>
            Remove it
          </button>
        </Renaming>
      ))}
      {namesakes.slice(0, SHOWN_AT_ONCE).map((places) => (
        <Renaming
          key={`${places.join()} ${names[places[0]!]}`}
          reason={
            <>
              <bdi>{names[places[0]!]}</bdi> is on the list{" "}
              {places.length > 2 ? `${places.length} times` : "twice"}. To tell them apart, add a surname or
              an initial.
            </>
          }
          {...{ places, names, list, isStale }}
        >
          <button type="button" disabled={isStale} onClick={() => keepOne([places])}>
            They are the same: keep one
          </button>
        </Renaming>
      ))}
      {unshown > 0 && (
        <div class="callout">
          <p>
            After these, there {unshown > 1 ? `are ${unshown} more names` : "is one more name"} to look at.
          </p>
          {namesakes.length > SHOWN_AT_ONCE && (
            <button disabled={isStale} onClick={() => keepOne(namesakes)}>
              Keep one of each of the {namesakes.length} repeated names
            </button>
          )}
        </div>
      )}
      {wrong_number && (isHeldUp || (others.length > 0 && !regrouping)) && (
        <div class="callout">
          <p>{wrong_number}</p>
          <div class="setup-buttons">
            {others.map((other) => (
              <button key={other.movement} onClick={() => onKind(other)}>
                Change to a {other.title.toLowerCase()}
              </button>
            ))}
          </div>
        </div>
      )}
    </>
  );
}

interface RenamingProps {
  places: number[];
  names: string[];
  list: Names;
  isStale: boolean;
  reason: ComponentChildren;
  children: ComponentChildren;
}

/** The names change only when they are saved, or this would vanish at the first letter. */
function Renaming({ places, names, list, isStale, reason, children }: RenamingProps) {
  const isRetyped = places.some((place) => list.retypedAt(place) !== undefined);
  function save(event: Event) {
    event.preventDefault();
    list.saveRetyped();
  }
  return (
    <form class="callout" onSubmit={save}>
      <p>{reason}</p>
      {places.slice(0, 2 * SHOWN_AT_ONCE).map((place) => (
        <label key={place} class="setup-renaming">
          <small>Number {place + 1}</small>
          <input
            dir="auto"
            autocomplete="off"
            value={list.retypedAt(place) ?? names[place]}
            onInput={({ currentTarget }) => list.retype(place, currentTarget.value)}
          />
        </label>
      ))}
      <div class="setup-buttons">
        <button disabled={isStale || !isRetyped}>
          {places.length > 1 ? "Save the names" : "Save the name"}
        </button>
        {children}
      </div>
    </form>
  );
}
