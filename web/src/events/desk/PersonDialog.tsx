import type { EntrantState } from "../../transport/schema";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Notice";
import { whereabouts } from "./PeoplePanel";
import { TakeBackList } from "./StandingsPanel";
import type { Action, Desk, SheetKind } from "./useDesk";
import { useSending } from "./useSending";

export interface PersonProps {
  desk: Desk;
  person: EntrantState;
}

export const NOW_MAY_MOVE = "“Now” may move other people. If the cards are dealt, choose “after this round”.";

export const canSwap = ({ is_present, fixed_table }: EntrantState) => is_present && fixed_table === null;

/** Offers all that the event allows just now for one player or pair. */
export function PersonDialog({ desk, person }: PersonProps) {
  const { state, organiser } = desk;
  const { entrant, name, is_present, table, fixed_table } = person;
  const [send, problem, isBusy] = useSending(desk);
  const does = (label: string, action: Action) => (
    <button key={label} disabled={isBusy} onClick={() => send(action, `${name}: ${label.toLowerCase()}.`)}>
      {label}
    </button>
  );
  const opens = (label: string, kind: SheetKind) => (
    <button key={label} onClick={() => desk.open(kind, entrant)}>
      {label}
    </button>
  );
  const [verb, change]: [string, Action] = is_present
    ? ["Leave", { kind: "leave", entrant }]
    : ["Bring back", { kind: "join", name }];
  // Someone who leaves while resting, or comes back to a seat that is still theirs, moves nobody.
  const mayWait = organiser.may_wait && is_present === (table !== null);
  const isSeatedYet = is_present && state.is_drive && table !== null && !mayWait;
  return (
    <Dialog title={name} onClose={desk.close}>
      <div class="desk-form">
        <p>{whereabouts(desk, person)}</p>
        <Problem>{problem}</Problem>
        {organiser.may_leave && (
          <>
            <div class="desk-buttons">
              {mayWait && does(`${verb} now`, change)}
              {mayWait || isSeatedYet
                ? does(`${verb} after this round`, { ...change, next_round: true })
                : does(verb, change)}
            </div>
            {mayWait && <small>{NOW_MAY_MOVE}</small>}
            {is_present && !state.is_drive && (
              <small>A pair that leaves forfeits the games that it has not played.</small>
            )}
          </>
        )}
        <div class="desk-choices">
          {opens("Penalty or bonus", "penalty")}
          {organiser.may_swap && canSwap(person) && opens("Swap seats", "swap")}
          {organiser.may_fix &&
            is_present &&
            (fixed_table === null
              ? opens("Keep at one table", "fix")
              : does("Move like the others", { kind: "free", entrant }))}
          {!state.is_over && opens("Name a substitute", "substitute")}
          {opens("Change the name", "rename")}
        </div>
        <TakeBackList
          desk={desk}
          adjustments={state.adjustments.filter((each) => each.entrant === entrant)}
        />
      </div>
    </Dialog>
  );
}
