import { today } from "../../storage/dailyResults";
import { eventTickets } from "../../storage/eventTickets";
import type { Rules } from "../../transport/aliases";
import type { EventKind, NewEvent } from "../../transport/schema";

/** This is what the organiser has chosen so far, apart from the names. Numbers are as they were typed. */
export interface Choices {
  game?: string;
  movement?: string;
  title: string;
  minutes: string;
  seed: number;
  /** These belong to one kind of evening, and go when another is chosen. */
  rounds?: string;
  playoff?: number;
  /** These are by game. */
  rules: Record<string, Rules>;
  padRules: Record<string, Rules>;
}

export type Choose = (changes: Partial<Choices>) => void;

export const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0]!;

/** Lists this browser's events, the newest first. */
export const ownEvents = () => Object.entries(eventTickets()).sort(([, a], [, b]) => b.began - a.began);

/** A club plays the same game each week, so the last event's is offered first. */
export const firstChoices = (): Choices => ({
  game: ownEvents()[0]?.[1].game,
  title: "",
  minutes: "",
  seed: newSeed(),
  rules: {},
  padRules: {},
});

export const nounOf = (kind: EventKind) => (kind.is_for_pairs ? "pair" : "player");

/** Returns the value of each of a kind's options. Another kind of the same game may have had more. */
export function optionValues(kind: EventKind, { rules }: Choices): Rules {
  const chosen = { ...kind.rules, ...rules[kind.game] };
  return Object.fromEntries(kind.options.map(({ name }) => [name, chosen[name] ?? null]));
}

export function planOf(kind: EventKind, choices: Choices, entrants: string[]): NewEvent {
  const rules = Object.entries({ ...choices.padRules[kind.game], ...optionValues(kind, choices) });
  return {
    game: kind.game,
    movement: kind.movement,
    entrants,
    title: choices.title,
    rounds: choices.rounds ? Number(choices.rounds) : null,
    minutes: Number(choices.minutes),
    playoff: choices.playoff,
    seed: choices.seed,
    rules: Object.fromEntries(rules.filter(([, value]) => value !== null)),
    day: today(),
  };
}
