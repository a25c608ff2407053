import type { DisputedTable, TableResult } from "../../transport/schema";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Notice";
import { entrantsAt } from "../parts/names";
import { couldReseat, ReseatQuestion } from "./ReseatQuestion";
import { scoreLine } from "./typedResult";
import type { Action, Desk } from "./useDesk";
import { useSending } from "./useSending";

export const disputedPlace = ({ round_name, table }: DisputedTable) =>
  `${round_name}, table ${table.table + 1}`;

function correction(dispute: DisputedTable, result: TableResult, reseat: boolean): [Action, string] {
  const { round, table } = dispute;
  const { scores, bostons, text } = result;
  return [
    { kind: "correct", round, table: table.table, scores, bostons, entrants: entrantsAt(table), reseat },
    `${disputedPlace(dispute)}: correct to ${text}.`,
  ];
}

/** Shows each table that has different entries, with a button for each entry. */
export function Disputes({ desk }: { desk: Desk }) {
  const { disputes } = desk.organiser;
  if (!disputes.length) return null;
  return (
    <section
      id="desk-disputes"
      class="paper desk-panel desk-trouble"
      aria-label="Different entries"
      tabIndex={-1}
    >
      <h2>Which entry is right?</h2>
      {disputes.map((dispute) => (
        <Dispute key={disputedPlace(dispute)} desk={desk} dispute={dispute} />
      ))}
    </section>
  );
}

function Dispute({ desk, dispute }: { desk: Desk; dispute: DisputedTable }) {
  const { round, table, rivals } = dispute;
  const place = disputedPlace(dispute);
  const isSettled = desk.waiting.some(
    ({ action }) => action.kind !== "result" && action.round === round && action.table === table.table,
  );
  const keep = () => desk.act({ kind: "keep", round, table: table.table }, `${place}: keep the first entry.`);
  const take = (result: TableResult, rival: number) =>
    couldReseat(desk, dispute, table, result.scores)
      ? desk.open("reseat", round, table.table, rival)
      : desk.act(...correction(dispute, result, false));
  return (
    <div class="desk-form" role="group" aria-label={place}>
      <h3>{place}</h3>
      <button disabled={isSettled} onClick={keep}>
        Keep {table.result && scoreLine(table.result.scores)}{" "}
        <small>{table.result?.text}. This came first, and counts for now.</small>
      </button>
      {rivals.map(({ result, by_table }, rival) => (
        <button key={result.text} disabled={isSettled} onClick={() => take(result, rival)}>
          Change to {scoreLine(result.scores)}{" "}
          <small>
            {result.text}. This came later, from {by_table ? "a phone at the table" : "the organiser"}.
          </small>
        </button>
      ))}
    </div>
  );
}

/** Asks about the seats, before a later entry replaces the one that they followed from. */
export function ReseatDialog({
  desk,
  numbers: [round, table, rival = 0],
}: {
  desk: Desk;
  numbers: number[];
}) {
  const [send, problem, isBusy] = useSending(desk);
  const dispute = desk.organiser.disputes.find((each) => each.round === round && each.table.table === table);
  const result = dispute?.rivals[rival]?.result;
  return (
    <Dialog title={dispute ? disputedPlace(dispute) : "Different entries"} onClose={desk.close}>
      <p>{result ? `Change to ${result.text}.` : "This has been settled."}</p>
      <Problem>{problem}</Problem>
      {result && (
        <ReseatQuestion
          desk={desk}
          isBusy={isBusy}
          onAnswer={(reseat) => send(...correction(dispute, result, reseat))}
        />
      )}
    </Dialog>
  );
}
