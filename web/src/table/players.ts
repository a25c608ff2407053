import type { GameInfo, Sitter } from "../api/types";

export type Place = "bottom" | "left" | "top" | "right";

// Bots are named by seat, so that friends at one table call them the same.
const BOT_NAMES = ["Lark", "Wren", "Robin", "Finch"];
const MARKERS = ["●", "▲", "■"];
const PLACES: Record<number, Place[]> = {
  2: ["bottom", "top"],
  3: ["bottom", "left", "right"],
  4: ["bottom", "left", "top", "right"],
};

/** A name that may run right to left is fenced off, or it would reorder the sentence around it. */
const isolated = (name: string) => (/[\u0590-\u08ff\ufb1d-\ufefc]/.test(name) ? `\u2068${name}\u2069` : name);

/** The people and bots at a table, as one viewer sees and names them. */
export class Players<Seat extends Sitter = Sitter> {
  constructor(
    readonly game: GameInfo,
    readonly seats: Seat[],
    readonly me: number | null,
  ) {}

  /** The seats clockwise, from the bottom of the screen. */
  get clockwise(): number[] {
    return this.seats.map((_, i) => this.after(this.me ?? 0, i));
  }

  /** The sides, the viewer's first. */
  get sides(): number[] {
    return this.clockwise.slice(0, this.game.sides).map((seat) => this.sideOf(seat));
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

  /** A shape for the seat's side, since colour alone would not do. */
  marker(seat: number): string {
    return MARKERS[this.sideOf(seat)] ?? "";
  }

  name(seat: number): string {
    return seat === this.me ? "You" : isolated(this.seats[seat]?.name ?? BOT_NAMES[seat] ?? "");
  }

  sideName(side: number): string {
    return this.clockwise
      .filter((seat) => this.sideOf(seat) === side)
      .map((seat) => this.name(seat))
      .join(" & ");
  }

  /** "You pass", "Wren passes". */
  does(seat: number, verb: string): string {
    return `${this.name(seat)} ${verb}${seat === this.me ? "" : verb.endsWith("s") ? "es" : "s"}`;
  }

  whose(seat: number): string {
    return seat === this.me ? "your" : `${this.name(seat)}’s`;
  }
}
