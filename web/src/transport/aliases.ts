import type { PadState, ViewFacts } from "./schema";

// These name the types that the schema spells out in place.

/** A card is its rank and suit, such as "QH", or "BJ" or "LJ" for a joker. */
export type Card = string;
export type Rules = ViewFacts["rules"];
export type RuleValue = Rules[string];
export type Question = PadState["questions"][number];
export type AnyDetails = ViewFacts["details"];

/** A view is what one seat has seen. `Details` narrows the part of it that belongs to one game. */
export type View<Details = AnyDetails> = Omit<ViewFacts, "details"> & { details: Details };
