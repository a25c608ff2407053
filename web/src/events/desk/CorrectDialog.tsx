import { useEffect, useRef, useState } from "preact/hooks";
import { useDraft } from "../../storage/drafts";
import type { EventTable, RoundState } from "../../transport/schema";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Notice";
import { discard } from "../live/outbox";
import { entrantsAt } from "../parts/names";
import { isForfeited } from "../parts/results";
import { couldReseat, ReseatQuestion } from "./ReseatQuestion";
import { ScoreBoxes } from "./ScoreBoxes";
import { BLANK, readTyped, scoreLine, typedFrom, type TypedResult } from "./typedResult";
import type { Desk } from "./useDesk";
import { useRound } from "./useRound";
import { useSending } from "./useSending";

export function CorrectDialog({ desk, round: number, table }: { desk: Desk; round: number; table: number }) {
  const { round, problem } = useRound(desk, number);
  const seated = round?.tables[table];
  return (
    <Dialog
      title={`Correct ${round?.name.toLowerCase() ?? "a result"}, table ${table + 1}`}
      onClose={desk.close}
    >
      {round && seated ? (
        <Correction desk={desk} round={round} table={seated} />
      ) : (
        <Problem>{problem}</Problem>
      )}
    </Dialog>
  );
}

function Correction({ desk, round, table }: { desk: Desk; round: RoundState; table: EventTable }) {
  const { id, form } = desk.state;
  const [draft, setDraft] = useDraft<TypedResult | undefined>(`desk.${id}.${desk.sheet}`, undefined);
  const [send, refusal, isBusy] = useSending(desk, () => (setDraft(undefined), desk.close()));
  const [slip, setSlip] = useState("");
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => box.current?.querySelector<HTMLElement>(".desk-score")?.focus(), []);
  // One that waited for a connection may have been refused after its dialog closed.
  const refused = desk.unsent.find(
    ({ action, refusal }) =>
      refusal && action.kind === "correct" && action.round === round.round && action.table === table.table,
  );
  const known = refused?.action ?? (isForfeited(table) ? null : table.result);
  const typed = draft ?? (known ? typedFrom(known) : BLANK);
  const figures = readTyped(typed, form);
  const mustAsk = typeof figures !== "string" && couldReseat(desk, round, table, figures.scores);

  function save(reseat: boolean) {
    setSlip(typeof figures === "string" ? figures : "");
    if (typeof figures === "string") return;
    setDraft(typed);
    if (refused) discard(refused);
    send(
      {
        kind: "correct",
        round: round.round,
        table: table.table,
        ...figures,
        entrants: entrantsAt(table),
        reseat,
      },
      `${round.name}, table ${table.table + 1}: correct to ${scoreLine(figures.scores)}.`,
    );
  }

  const onSave = () => (mustAsk ? box.current?.querySelector<HTMLElement>(".callout")?.focus() : save(false));
  return (
    <div ref={box} class="desk-form" data-bostons={form.has_bostons}>
      <p>{table.result ? `It stands as: ${table.result.text}.` : "This table has no result now."}</p>
      <ScoreBoxes {...{ table, form, typed, onSave }} onType={setDraft} />
      <Problem>{slip || refusal || (refused?.refusal ?? "")}</Problem>
      {mustAsk ? (
        <ReseatQuestion desk={desk} isBusy={isBusy} onAnswer={save} />
      ) : (
        <button class="primary" disabled={isBusy} onClick={onSave}>
          Save the correction
        </button>
      )}
    </div>
  );
}
