import type { GameInfo, Occupant } from "../transport/schema";
import { splitNumber } from "./names";

/** A label is a name that no other seat at the table has, such as "Sam (2)". */
type Named = Pick<Occupant, "kind" | "name"> & { label?: string };

export type Place = "bottom" | "left" | "top" | "right";

// These name a nameless seat that has no label, as one stored by an earlier release has none.
const BOT_NAMES = ["Lark", "Wren", "Robin", "Finch"];
const MARKERS = ["●", "▲", "■"];
const PLACES: Record<number, Place[]> = {
  2: ["bottom", "top"],
  3: ["bottom", "left", "right"],
  4: ["bottom", "left", "top", "right"],
};

/** Isolates a name that may run right to left, which would otherwise reorder the sentence around it. */
const isolated = (name: string) => (/[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name);

/** Names and places the people and bots at a table, as one viewer sees them. */
export class Players<Seat extends Named = Named> {
  constructor(
    readonly game: GameInfo,
    readonly seats: Seat[],
    readonly me: number | null,
  ) {}

  /** Lists the seats clockwise, from the bottom of the screen. */
  get clockwise(): number[] {
    return this.seats.map((_, i) => this.after(this.me ?? 0, i));
  }

  /** Lists the sides, with the viewer's first. */
  get sides(): number[] {
    return this.clockwise.slice(0, this.game.sides).map((seat) => this.sideOf(seat));
  }

  /** Lists the seats that are for people and not for bots, clockwise. */
  get people(): number[] {
    return this.clockwise.filter((seat) => this.seats[seat]?.kind === "human");
  }

  after(seat: number, steps: number): number {
    return (seat + steps) % this.seats.length;
  }

  place(seat: number): Place {
    return PLACES[this.seats.length]?.[this.clockwise.indexOf(seat)] ?? "top";
  }

  sideOf(seat: number): number {
    return seat % this.game.sides;
  }

  partnerOf(seat: number): number | undefined {
    return this.clockwise.find((other) => other !== seat && this.sideOf(other) === this.sideOf(seat));
  }

  /** Returns a shape for the seat's side, since not everyone can tell the colours apart. */
  marker(seat: number): string {
    return MARKERS[this.sideOf(seat)] ?? "";
  }

  /** Returns what everyone else calls a seat. */
  label(seat: number): string {
    return this.seats[seat]?.label ?? this.seats[seat]?.name ?? BOT_NAMES[seat] ?? "";
  }

  /** Lists everyone's names, without the numbers that tell namesakes apart. */
  get bareNames(): string[] {
    return this.clockwise.map((seat) => splitNumber(this.label(seat))[0]);
  }

  /** Returns a seat's name, or `self` for the viewer's own. */
  name(seat: number, self = "You"): string {
    return seat === this.me ? self : isolated(this.label(seat));
  }

  seatsOf(side: number): number[] {
    return this.clockwise.filter((seat) => this.sideOf(seat) === side);
  }

  sideName(side: number, self?: string): string {
    return this.seatsOf(side)
      .map((seat) => this.name(seat, self))
      .join(" & ");
  }

  /** Joins a seat's name to the verb that agrees with it: "You pass", "Wren passes". */
  does(seat: number, verb: string, thirdPerson = `${verb}s`): string {
    return `${this.name(seat)} ${seat === this.me ? verb : thirdPerson}`;
  }

  whose(seat: number): string {
    return seat === this.me ? "your" : `${this.name(seat)}’s`;
  }
}
