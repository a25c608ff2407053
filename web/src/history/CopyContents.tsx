import type { ComponentChildren } from "preact";
import type { Entry } from "../listing/entries";
import { formatWhen, joinFacts } from "../listing/wording";
import type { Catalogue } from "../transport/schema";
import { capitalize } from "../ui/format";
import { EntryText } from "./EntryRow";
import type { ReadExport } from "./export/format";
import type { Merge } from "./export/merge";
import { additions, countEvents } from "./export/wording";

export const SHOWN = 10;

export interface PreviewProps {
  copy: ReadExport;
  catalogue: Catalogue;
  onImported: (additions: string[]) => void;
  onClose: () => void;
}

interface Props extends Omit<PreviewProps, "onImported"> {
  merge: Merge;
  /** These stand in for the entries that have the same ids. */
  answers?: Entry[];
  /** What the button says while it cannot be pressed. */
  busyLabel?: string;
  onAdd: () => void;
  /** What must be said before anything else. */
  children: ComponentChildren;
}

/** Shows what a merge would add, above the button that adds it. */
export function CopyContents({ copy, catalogue, merge, answers, busyLabel, ...rest }: Props) {
  const gains = additions(merge);
  const { events } = merge;
  const more = [merge.added, events.added].reduce((sum, all) => sum + all.slice(SHOWN).length, 0);
  return (
    <>
      <div class="import-preview">
        {rest.children}
        <p>{gains.length ? "This will add:" : "There is nothing new in this copy."}</p>
        {gains.length > 0 && (
          <ul>
            {gains.map((gain) => (
              <li key={gain}>{capitalize(gain)}</li>
            ))}
          </ul>
        )}
        {merge.held > 0 && <p>You have {merge.held} of its games and pads already.</p>}
        {events.held > 0 && <p>It has {countEvents(events.held)} that you have already.</p>}
        {merge.clashes > 0 && <p>For {merge.clashes} of them you hold another seat here, which you keep.</p>}
        {copy.hasUnknownSections && (
          <p>It also holds things that only a newer Oddtrick can use. Keep the copy.</p>
        )}
        {merge.added.slice(0, SHOWN).map((entry) => (
          <EntryText
            key={entry.id}
            entry={answers?.find(({ id }) => id === entry.id) ?? entry}
            catalogue={catalogue}
          />
        ))}
        {events.added.slice(0, SHOWN).map(({ id, title, began, stage, isOver }) => (
          <p key={id} class="entry">
            <b>
              <bdi>{title ?? "A drive or tournament"}</bdi>
            </b>
            <small>{joinFacts(formatWhen(began), isOver ? "Finished" : stage)}</small>
          </p>
        ))}
        {more > 0 && <p>And {more} more.</p>}
      </div>
      <div class="dialog-foot">
        {gains.length ? (
          <button class="primary" disabled={Boolean(busyLabel)} onClick={rest.onAdd}>
            {busyLabel ?? "Add to this browser"}
          </button>
        ) : (
          <button onClick={rest.onClose}>Done</button>
        )}
      </div>
    </>
  );
}
