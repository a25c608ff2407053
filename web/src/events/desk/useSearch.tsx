import { useDraft } from "../../storage/drafts";
import { searchable } from "../parts/names";

/** A list as short as this needs no search. */
const SHORT = 12;
const SHOWN_AT_FIRST = 100;

/** Narrows a long list by name. It returns the search box, the rows to draw, and what goes beneath them. */
export function useSearch<Row extends { name: string }>(key: string, rows: Row[]) {
  const [text, setText] = useDraft(`desk.${key}.search`, "");
  const [showsAll, setShowsAll] = useDraft(`desk.${key}.all`, false);
  const wanted = rows.length > SHORT ? searchable(text) : "";
  const found = wanted ? rows.filter(({ name }) => searchable(name).includes(wanted)) : rows;
  const shown = showsAll ? found : found.slice(0, SHOWN_AT_FIRST);
  const box = rows.length > SHORT && (
    <input
      type="search"
      class="desk-search"
      aria-label="Find a name"
      placeholder="Find a name"
      value={text}
      onInput={({ currentTarget }) => setText(currentTarget.value)}
    />
  );
  const foot = found.length ? (
    shown.length < found.length && (
      <button onClick={() => setShowsAll(true)}>Show all {found.length.toLocaleString("en")}</button>
    )
  ) : (
    <p role="status">No name has “{text}” in it.</p>
  );
  return { box, shown, foot };
}
