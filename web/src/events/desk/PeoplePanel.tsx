import type { EntrantState } from "../../transport/schema";
import { pluralize } from "../../ui/format";
import type { Desk } from "./useDesk";
import { useSearch } from "./useSearch";

export function PeoplePanel({ desk }: { desk: Desk }) {
  const { entrants, is_drive, is_over } = desk.state;
  const here = entrants.filter(({ is_present }) => is_present).length;
  return (
    <section class="paper desk-panel" aria-labelledby="desk-people">
      <h2 id="desk-people">
        {pluralize(here, desk.noun)}
        {here < entrants.length && `, and ${entrants.length - here} left`}
      </h2>
      <p>
        Choose a name for{" "}
        {is_over ? "a penalty or a new spelling" : "a leaver, a penalty, a substitute or another seat"}.
        {!is_drive && !is_over && " The schedule is fixed, so a newcomer can only be a substitute."}
      </p>
      {desk.organiser.may_join && (
        <button class="primary" onClick={() => desk.open("join")}>
          Add a late arrival
        </button>
      )}
      <PeopleList
        desk={desk}
        name="people"
        people={entrants}
        onChoose={({ entrant }) => desk.open("person", entrant)}
      />
    </section>
  );
}

export function whereabouts({ state }: Desk, { is_present, table, fixed_table }: EntrantState): string {
  if (!is_present)
    return table === null || !state.is_drive ? "Has left" : `Table ${table + 1}, and then leaves`;
  if (state.is_over) return "";
  const place = table !== null ? `Table ${table + 1}` : state.current?.is_playoff ? "Not playing" : "Resting";
  return fixed_table === null ? place : `${place}, stays at table ${fixed_table + 1}`;
}

interface ListProps {
  desk: Desk;
  /** This keeps the list's search apart from another's. */
  name: string;
  people: EntrantState[];
  onChoose: (person: EntrantState) => void;
}

const BY_NAME = new Intl.Collator(undefined, { numeric: true });

/** Lists people by name, each as a button. */
export function PeopleList({ desk, name, people, onChoose }: ListProps) {
  const sorted = [...people].sort((a, b) => BY_NAME.compare(a.name, b.name));
  const { box, shown, foot } = useSearch(`${desk.state.id}.${name}`, sorted);
  return (
    <>
      {box}
      <ul class="desk-people">
        {shown.map((person) => (
          <li key={person.entrant}>
            <button onClick={() => onChoose(person)}>
              <bdi>{person.name}</bdi> <small>{whereabouts(desk, person)}</small>
            </button>
          </li>
        ))}
      </ul>
      {foot}
    </>
  );
}
