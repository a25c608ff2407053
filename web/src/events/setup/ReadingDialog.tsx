import { transport } from "../../transport";
import type { EventKind } from "../../transport/schema";
import { Dialog } from "../../ui/Dialog";
import { formatList, pluralize } from "../../ui/format";
import { Outage, Problem } from "../../ui/Notice";
import { useAnswer } from "./useAnswer";

const FIRST_FEW = 3;

/** This is a list that has more in it than names, and what the organiser has said about how to read it. */
export interface Reading {
  text: string;
  /** The name of its file, unless it was typed or pasted. */
  file?: string;
  layout?: string;
  first_line?: number;
}

interface Props {
  reading: Reading;
  kind: EventKind;
  onChange: (reading: Reading) => void;
  onAdd: (names: string[]) => void;
  onClose: () => void;
}

/** Shows what was taken from a list and what was skipped, before any of it is added. */
export function ReadingDialog({ reading, kind, onChange, onAdd, onClose }: Props) {
  const { file, ...asked } = reading;
  const { last, isFresh, refusal, outage } = useAnswer({ ...asked, for_pairs: kind.is_for_pairs }, (list) =>
    transport.readNameList(list),
  );
  const read = last?.answer;
  function add(event: Event) {
    event.preventDefault();
    onClose();
    onAdd(read!.names);
  }
  return (
    <Dialog title="Are these the names?" onClose={onClose}>
      <form class="setup-reading" onSubmit={add}>
        <div class="dialog-fields">
          <Outage>{outage}</Outage>
          {read && (
            <>
              <p>
                {read.names.slice(0, FIRST_FEW).map((name, place) => (
                  <span key={place}>
                    {place > 0 && " · "}
                    <b dir="auto">{name}</b>
                  </span>
                ))}
                {read.names.length > FIRST_FEW && ` and ${read.names.length - FIRST_FEW} more, listed below.`}
              </p>
              {read.skipped.length + read.unused_columns.length > 0 && (
                <section class="callout" aria-label="Skipped">
                  <h3>Skipped</h3>
                  <ul>
                    {read.skipped.map(({ line, text, reason }) => (
                      <li key={line}>
                        Line {line}, {reason}: <bdi>{text}</bdi>
                      </li>
                    ))}
                    {read.unused_columns.length > 0 && <li>All of {formatList(read.unused_columns)}</li>}
                  </ul>
                </section>
              )}
              {read.layouts.length > 1 && (
                <label>
                  <b>Read the names like this</b>
                  <select
                    value={reading.layout ?? read.layout}
                    onChange={({ currentTarget }) => onChange({ ...reading, layout: currentTarget.value })}
                  >
                    {read.layouts.map(({ layout, label, example }) => (
                      <option key={layout} value={layout}>
                        {example} — {label}
                      </option>
                    ))}
                  </select>
                </label>
              )}
              {read.first_lines.length > 1 && (
                <label>
                  <b>The names begin at</b>
                  <select
                    value={reading.first_line ?? read.first_line}
                    onChange={({ currentTarget }) =>
                      onChange({ text: reading.text, file, first_line: Number(currentTarget.value) })
                    }
                  >
                    {read.first_lines.map(({ line, text }) => (
                      <option key={line} value={line}>
                        Line {line}: {text}
                      </option>
                    ))}
                  </select>
                </label>
              )}
              <section aria-label="Taken">
                <h3>Taken{file && ` from ${file}`}</h3>
                <ol>
                  {read.names.map((name, place) => (
                    <li key={place}>
                      <bdi>{name}</bdi>
                    </li>
                  ))}
                </ol>
              </section>
            </>
          )}
        </div>
        <div class="dialog-foot">
          <Problem>{refusal}</Problem>
          <button class="primary" disabled={!isFresh || !read?.names.length}>
            Add {read ? pluralize(read.names.length, "name") : "the names"}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
