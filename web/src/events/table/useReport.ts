import { useEffect, useLayoutEffect } from "preact/hooks";
import { clearResultFor, resultLeftFor } from "../../pad/returnAddress";
import { useSheet } from "../../routing/useSheet";
import { useDraft } from "../../storage/drafts";
import { phoneMemory, type PlayedRound } from "../../storage/eventPhone";
import type { ReportingTable } from "../../transport/schema";
import { discard, queueResult, type Unsent } from "../live/outbox";
import { reportPath } from "../paths";
import { entryText, playedRound, seatsOf, typedFrom, type Entry, type Typed } from "./entry";
import type { UnsentResult } from "./RoundCard";

interface Draft {
  /** The round that this phone has been shown. It moves on only when someone asks it to. */
  seen?: number;
  /** These go by `seatsOf`, so that nothing typed can turn up in another round or under other names. */
  typed: Record<string, Typed | undefined>;
  sent?: string;
  checking?: Entry;
}

/** Holds which round a table's phone shows and what is typed for it, and sends a result once it is checked. */
export function useReport(state: ReportingTable, key: string, isFresh: boolean, unsent: Unsent[]) {
  const { id, table, current, previous } = state;
  const [draft, setDraft] = useDraft<Draft>(`table report ${id} ${table}`, { typed: {} });
  const [sheet, setSheet] = useSheet<"check">("table report");
  const amend = (changes: Partial<Draft>) => setDraft((was) => ({ ...was, ...changes }));
  const type = (played: PlayedRound, typed?: Typed) =>
    setDraft((was) => ({ ...was, seen: played.round, typed: { ...was.typed, [seatsOf(played)]: typed } }));
  const unsentFor = (round?: number) =>
    unsent.filter((each): each is UnsentResult => each.table === table && each.result.round === round);

  const round = (draft.seen ?? state.round) < state.round ? (previous ?? current) : (current ?? previous);
  const played = round && playedRound(round);

  // A state that was kept from an earlier visit may be rounds old, so it settles nothing.
  useLayoutEffect(() => {
    if (isFresh && (draft.seen ?? Infinity) > state.round) amend({ seen: state.round });
  }, [isFresh, state.round]);

  function check(entry: Entry) {
    amend({ checking: entry });
    setSheet("check");
  }

  useEffect(() => {
    const path = reportPath(id, table);
    const left = resultLeftFor(path);
    const begunFor = left && phoneMemory(id).pads[left.pad];
    clearResultFor(path);
    if (!begunFor) return;
    const entry = {
      ...begunFor,
      scores: left.scores,
      bostons: state.form.has_bostons ? left.sweeps : [0, 0],
    };
    type(entry, typedFrom(entry));
    check(entry);
  }, []);

  function clear(entry: PlayedRound) {
    unsentFor(entry.round)
      .filter(({ refusal }) => refusal)
      .forEach(discard);
    type(entry, undefined);
    setSheet(undefined);
  }

  function send(entry: Entry) {
    const { round, scores, bostons, entrants } = entry;
    const text = `${entry.name}, table ${table + 1}: ${entryText(entry)}`;
    queueResult(id, table, key, { round, scores, bostons, entrants }, text);
    clear(entry);
    amend({ sent: seatsOf(entry), checking: undefined });
  }

  return {
    round,
    typed: played ? draft.typed[seatsOf(played)] : undefined,
    latestUnsent: unsentFor(round?.round).at(-1),
    hasSent: Boolean(played && draft.sent === seatsOf(played)),
    checking: sheet && draft.checking,
    show: (seen: number) => amend({ seen }),
    stopChecking: () => setSheet(undefined),
    ...{ type, check, clear, send },
  };
}
