import type { Arrival } from "../../transport/stored";
import { formatList, pluralize } from "../../ui/format";
import type { Export, Preferences } from "./format";
import type { Merge } from "./merge";

const present = (parts: (string | false | undefined)[]) =>
  parts.filter((part): part is string => Boolean(part));

export const countEvents = (count: number) =>
  `${count} ${count === 1 ? "drive or tournament" : "drives or tournaments"}`;

export const countItems = (games: number, pads: number, events: number) =>
  formatList(
    present([
      games > 0 && pluralize(games, "game"),
      pads > 0 && pluralize(pads, "score pad"),
      events > 0 && countEvents(events),
    ]),
  );

/** Lists what a saved file holds: its games, pads and events if it has any, the other things given, and any learning. */
export const fileContents = ({ tables, pads, events = [], learning }: Export, ...others: string[]) =>
  formatList(
    present([
      countItems(tables.length, pads.length, events.length),
      ...others,
      learning && "your progress in Learn",
    ]),
  );

const countOf = (arrivals: Arrival[], kind: Arrival["kind"], outcome: Arrival["outcome"]) =>
  arrivals.filter((each) => each.kind === kind && each.outcome === outcome).length;

export const itemsAmong = (arrivals: Arrival[], outcome: Arrival["outcome"]) =>
  countItems(
    countOf(arrivals, "tables", outcome),
    countOf(arrivals, "pads", outcome),
    countOf(arrivals, "events", outcome),
  );

const chosen = ({ name, settings, games, padSetup }: Preferences) =>
  formatList(
    present([name && "name", settings && "settings", games && "game options", padSetup && "pad’s players"]),
  );

/** Lists what a merge adds, a phrase for each kind of thing. It is empty if there is nothing. */
export function additions({
  added,
  completed,
  unsent,
  events,
  preferences,
  arrivals,
  learnt,
}: Merge): string[] {
  const pads = added.filter(({ kind }) => kind === "pads").length;
  const waiting = Object.values(unsent).flatMap((work) => work.waiting ?? []).length;
  const entries = Object.values(events.unsent).flat().length;
  const longer = itemsAmong(arrivals, "longer");
  const [reviews, hands] = [countOf(arrivals, "reviews", "new"), countOf(arrivals, "findings", "new")];
  return present([
    countItems(added.length - pads, pads, events.added.length),
    longer && `later play in ${longer}`,
    hands > 0 ? pluralize(hands, "reviewed hand") : reviews > 0 && pluralize(reviews, "review"),
    waiting > 0 && `${pluralize(waiting, "unsent change")} to a pad`,
    entries > 0 && `${pluralize(entries, "unsent change")} to a drive or tournament`,
    events.season && "your choices for the season’s table",
    completed > 0 && `more about ${completed} that you have already`,
    ...learnt,
    preferences && `your ${chosen(preferences)}`,
  ]);
}
