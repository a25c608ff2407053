import { afterEach, expect, test, vi } from "vitest";
import { httpTransport } from ".";

// Node has no page to resolve an address against.
vi.hoisted(() => {
  globalThis.Request = class extends Request {
    constructor(path: RequestInfo | URL, init?: RequestInit) {
      super(new URL(path as string, "http://table.test"), init);
    }
  };
});

const answerWith = (response: Response) => vi.stubGlobal("fetch", () => Promise.resolve(response));
const move = () => httpTransport.move("t", { id: "a", version: 7, move: "AS" }, "key");

afterEach(() => void vi.unstubAllGlobals());

test.each([
  [401, "wrong-token"],
  [403, "other"],
  [404, "not-found"],
  [409, "rejected"],
  [422, "rejected"],
  [429, "unavailable"],
  [500, "unavailable"],
  [503, "unavailable"],
])("a refusal with status %i fails as %s, with its sentence and its wait", async (status, kind) => {
  answerWith(Response.json({ detail: "Not now." }, { status, headers: { "Retry-After": "20" } }));
  await expect(move()).rejects.toMatchObject({
    kind,
    message: "Not now.",
    reason: "Not now.",
    retryAfterMs: 20_000,
  });
});

test("damage is told from a passing fault by its code", async () => {
  answerWith(Response.json({ detail: "It is damaged.", code: "damaged" }, { status: 500 }));
  await expect(move()).rejects.toMatchObject({ kind: "damaged", message: "It is damaged." });
});

test("a proxy's own page is reported by its status", async () => {
  answerWith(new Response("<h1>Bad Gateway</h1>", { status: 502 }));
  await expect(move()).rejects.toMatchObject({ kind: "unavailable", message: "The server answered 502." });
});

test("a request that gets no answer fails as such", async () => {
  vi.stubGlobal("fetch", () => Promise.reject(new TypeError("Failed to fetch")));
  await expect(move()).rejects.toMatchObject({ kind: "no-answer" });
});

test("a refusal's reason leaves out its advice to try again", async () => {
  answerWith(Response.json({ detail: "It is busy. Try again.", cause: "It is busy." }, { status: 429 }));
  await expect(move()).rejects.toMatchObject({ message: "It is busy. Try again.", reason: "It is busy." });
});

test.each(["", '{"version": '])("an answer cut short at %j counts as none", async (text) => {
  answerWith(new Response(text));
  await expect(move()).rejects.toMatchObject({ kind: "no-answer" });
});
