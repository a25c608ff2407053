import { beforeEach, describe, expect, test } from "vitest";
import { deleteEvent } from "../../storage/deleteEvent";
import { eventTickets, saveEventTicket, UNSENT_TO_EVENTS } from "../../storage/eventTickets";
import { loadStored, removeStored, saveStored, storedKeys } from "../../storage/local";
import type { Arrival } from "../../transport/stored";
import { collectExport } from "./collect";
import { codesFor, readLink } from "./link";
import { applyMerge, planMerge } from "./merge";
import { bringIn, CATALOGUE, copyOf, file, id, openBrowser, PAGE, startAfresh, token } from "./testBrowser";

beforeEach(startAfresh);

describe("an event", () => {
  const entry = (seed: string) => ({
    id: id(seed),
    text: "Table 1: 8 to 5",
    action: { id: id(seed), kind: "result", round: 0, table: 0, scores: [8, 5] },
  });
  const drive = { id: id(1), token: token(1), began: 5, title: "Friday", stage: "Round 3 of 24" };
  const unsent = () => storedKeys(UNSENT_TO_EVENTS).map((key) => loadStored(key, {}));
  const queue = (seed: string, order: number, more = {}) =>
    saveStored(UNSENT_TO_EVENTS + id(seed), {
      ...entry(seed),
      event: id(1),
      token: token(1),
      order,
      ...more,
    });
  function runDrive() {
    const { id: event, ...ticket } = drive;
    saveEventTicket(event, ticket);
  }

  test("travels in a file or a link, with its unsent entries in order", async () => {
    runDrive();
    queue("later", 9);
    queue("sooner", 8, { refusal: "No." });
    queue("unreadable", 7, { action: 5 });
    const waiting = [{ ...entry("sooner"), refusal: "No." }, entry("later")];
    const saved = collectExport();
    const codes = codesFor(saved, PAGE);
    expect(saved.events).toEqual([{ ...drive, waiting }]);
    expect(codes).toMatchObject([{ events: 1, lacksUnsent: false }]);
    for (const copy of [await file(JSON.stringify(saved)), readLink(codes[0]!.link)]) {
      openBrowser();
      expect(bringIn(copy)).toEqual(["1 drive or tournament", "2 unsent changes to a drive or tournament"]);
      expect(collectExport().events).toMatchObject([
        { id: id(1), token: token(1), title: "Friday", waiting },
      ]);
      expect(unsent()).toMatchObject([{ token: token(1) }, { token: token(1) }]);
    }
  });

  test("keeps its key in a link that has no room for its entries", () => {
    const waiting = [...Array(40).keys()].map((number) => entry(String(number)));
    const [code] = codesFor(copyOf({ events: [{ ...drive, waiting }] }), PAGE);
    expect(code!.lacksUnsent).toBe(true);
    expect(readLink(code!.link).events).toMatchObject([{ token: token(1) }]);
  });

  test("keeps this browser's key and entries, and gains an entry only once", () => {
    runDrive();
    queue("mine", 50);
    const copy = copyOf({
      events: [{ ...drive, token: token(2), title: "Old", waiting: [entry("mine"), entry("theirs")] }],
    });
    expect(bringIn(copy)).toEqual(["1 unsent change to a drive or tournament"]);
    expect(collectExport().events).toEqual([{ ...drive, waiting: [entry("mine"), entry("theirs")] }]);
    removeStored(UNSENT_TO_EVENTS + id("theirs"));
    expect(bringIn(copy)).toEqual([]);
    applyMerge(
      planMerge(copy, CATALOGUE, [{ kind: "events", id: id(1), localId: id(1), outcome: "longer" }]),
    );
    expect(eventTickets()[id(1)]).toMatchObject({ token: token(1), title: "Old" });
  });

  test("that is kept beside another takes its entries with it", () => {
    runDrive();
    const copy = copyOf({ events: [{ ...drive, waiting: [entry("theirs")] }] });
    applyMerge(
      planMerge(copy, CATALOGUE, [{ kind: "events", id: id(1), localId: id(2), outcome: "different" }]),
    );
    expect(Object.keys(eventTickets())).toEqual([id(1), id(2)]);
    expect(unsent()).toMatchObject([{ event: id(2) }]);
  });

  test("is deleted with all that is its own, and leaves no section in a copy", async () => {
    runDrive();
    queue("mine", 1);
    queue("another's", 2, { event: id(2) });
    saveStored("eventSeen.organiser", { key: `${id(1)} true` });
    saveStored("eventSeen.table", { key: `${id(2)} 3` });
    await deleteEvent(id(1));
    expect(storedKeys("eventSeen.")).toEqual(["eventSeen.table"]);
    expect(unsent()).toMatchObject([{ event: id(2) }]);
    expect(JSON.stringify(collectExport())).not.toContain("events");
  });

  test("brings its season, which joins the same one here and leaves another alone", async () => {
    const season = { title: "Winter", evenings: [id(1)], best: 4, same: [["Bobby", "Bob"]] };
    runDrive();
    saveStored("season", season);
    const copy = await file(JSON.stringify(collectExport()));
    function seasonAfter(here?: object, arrivals: Arrival[] = []) {
      openBrowser(here && { "oddtrick.season": JSON.stringify(here) });
      applyMerge(planMerge(copy, CATALOGUE, arrivals));
      return collectExport().season;
    }
    expect(seasonAfter()).toEqual(season);
    expect(bringIn(copy)).toEqual([]);
    const mine = { title: "Winter", evenings: [id(2)], best: 0, same: [["Bob", "Robert"]] };
    const same = [...mine.same, ["Bobby", "Robert"]];
    expect(seasonAfter(mine)).toEqual({ ...mine, evenings: [id(2), id(1)], same });
    expect(seasonAfter({ ...mine, same: [["Bob", "Bobby"]] })?.same).toEqual([["Bob", "Bobby"]]);
    expect(seasonAfter({ ...mine, title: "Summer" })).toEqual({ ...mine, title: "Summer" });
    const beside: Arrival = { kind: "events", id: id(1), localId: id(3), outcome: "different" };
    expect(seasonAfter(season, [beside])).toEqual(season);
  });

  test("with a bad key refuses the copy, and a bad description costs only itself", () => {
    expect(() => copyOf({ events: [{ ...drive, token: "short" }] })).toThrow("“events.0.token”");
    expect(copyOf({ events: [{ ...drive, title: 5, day: "soon" }] }).events).toEqual([
      { ...drive, title: undefined },
    ]);
  });
});
