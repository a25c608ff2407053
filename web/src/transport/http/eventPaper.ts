import { checkEventFile, type EventPaperTransport } from "../eventPaper";
import type { Refusal } from "../schema";
import { client, options, unwrap } from "./request";

const { GET, POST } = client;

/** A large event's file is megabytes, and is replayed whole as it is saved or opened. */
const FILE_TIMEOUT_MS = 60_000;
const patiently = {
  fetch: (request: Request) => fetch(request, { signal: AbortSignal.timeout(FILE_TIMEOUT_MS) }),
};
/** Reading an answer as text would drop the byte-order mark that a spreadsheet needs. */
const asBytes = { ...patiently, parseAs: "blob" } as const;

async function attachment(call: Promise<{ data?: Blob; error?: Refusal; response: Response }>) {
  const content = await unwrap(call);
  const name = /filename="(.+)"/.exec((await call).response.headers.get("Content-Disposition") ?? "")?.[1];
  return new File([content], name ?? "oddtrick", { type: content.type });
}

export const eventPaper: EventPaperTransport = {
  getEventSheets: (event_id, token) =>
    unwrap(GET("/api/events/{event_id}/sheets", options({ event_id }, token))),
  getEventSchedules: (event_id, batch) =>
    unwrap(GET("/api/events/{event_id}/schedules", { params: { path: { event_id }, query: { batch } } })),
  getEventCsv: (event_id, token) =>
    attachment(GET("/api/events/{event_id}/csv", { ...options({ event_id }, token), ...asBytes })),
  getEventFile: (event_id, token) =>
    attachment(GET("/api/events/{event_id}/file", { ...options({ event_id }, token), ...asBytes })),
  async openEventFile(file) {
    await checkEventFile(file);
    return unwrap(
      POST("/api/event-files", { body: file as never, bodySerializer: () => file, ...patiently }),
    );
  },
  getSeason: (body) => unwrap(POST("/api/seasons", { body, ...patiently })),
  getSeasonCsv: (body) => attachment(POST("/api/seasons/csv", { body, ...asBytes })),
};
