import type { EventState, NewEventAction, RoundState } from "../../transport/schema";
import { formatList } from "../../ui/format";
import { entrantsAt } from "../parts/names";

/** This says what the organiser's last action did. */
export interface Outcome {
  text: string;
  /** What followed from it: who must move, or which round is now in play. */
  effects: string[];
  /** The step that an undo would take back. */
  step?: number;
  /** The round in play just after it. In any other, this is old news. */
  round: number;
}

/** Compares the event before and after an action. `asked` is for an action that leaves no step. */
export function outcomeOf(
  kind: NewEventAction["kind"],
  asked: string,
  before: EventState,
  after: EventState,
): Outcome {
  const last = before.organiser?.steps[0]?.step ?? -1;
  const made = after.organiser?.steps.find(
    (each) => each.step > last && each.kind === kind && !each.by_table,
  );
  const text = made?.text ?? (kind === "undo" ? asked.replace("Undo", "Undone") : asked);
  return { text, effects: effects(before, after), step: made?.step, round: after.round };
}

function effects(before: EventState, after: EventState): string[] {
  const [was, now] = [before.current, after.current];
  if (!now) return was ? ["The event is over."] : [];
  if (was?.round !== now.round || was.name !== now.name) return [`Now in play: ${now.title}.`];
  const changes = tableChanges(was.tables.length, now.tables.length);
  // In any later round, the page says so above the tables.
  if (changes.length && now.round === 0) changes.push("Print the signs again.");
  return [...changes, ...moves(was, now, after)];
}

function tableChanges(was: number, now: number): string[] {
  if (was === now) return [];
  const numbers = Array.from({ length: Math.abs(now - was) }, (_, n) => String(Math.min(was, now) + n + 1));
  const [noun, verb] = numbers.length > 1 ? ["Tables", "have"] : ["Table", "has"];
  return [`${noun} ${formatList(numbers)} ${verb} ${now > was ? "opened" : "closed"}.`];
}

function placesIn({ tables, resting }: RoundState): Map<number, string> {
  return new Map([
    ...tables.flatMap((each) =>
      entrantsAt(each).map((who) => [who, `goes to table ${each.table + 1}`] as const),
    ),
    ...resting.map(({ entrant }) => [entrant, "sits this round out"] as const),
  ]);
}

function moves(was: RoundState, now: RoundState, { entrants }: EventState): string[] {
  const places = placesIn(was);
  return [...placesIn(now)]
    .filter(([entrant, place]) => places.get(entrant) !== place)
    .map(([entrant, place]) => `${entrants[entrant]!.name} ${place}.`);
}
