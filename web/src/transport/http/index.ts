import { defaultPathSerializer } from "openapi-fetch";
import type { Download, Transport } from "../interface";
import { checkRecordSize } from "../recordLimit";
import type { paths } from "../schema";
import { daily } from "./daily";
import { eventPaper } from "./eventPaper";
import { events } from "./events";
import { eventSetup } from "./eventSetup";
import { exercises } from "./exercises";
import { client, options, unwrap } from "./request";
import { followTable } from "./socket";

const { GET, POST } = client;

const download = (path: keyof paths, ids: Record<string, string>): Download => ({
  href: defaultPathSerializer(path, ids),
});

/** This transport reaches a server by HTTP, and follows a table by WebSocket. */
export const httpTransport: Transport = {
  ...daily,
  ...exercises,
  ...events,
  ...eventSetup,
  ...eventPaper,

  getCatalogue: () => unwrap(GET("/api/games")),
  getGuide(name, rules = {}) {
    const rule = Object.entries(rules).map(([key, value]) => `${key}=${value}`);
    return unwrap(GET("/api/games/{name}/rules", { params: { path: { name }, query: { rule } } }));
  },

  createTable: (body) => unwrap(POST("/api/tables", { body })),
  getState: (table_id) => unwrap(GET("/api/tables/{table_id}", options({ table_id }))),
  followTable,
  takeSeat: (table_id, seat, body) =>
    unwrap(POST("/api/tables/{table_id}/seats/{seat}", { ...options({ table_id, seat }), body })),
  seatBot: (table_id, seat, body, token) =>
    unwrap(POST("/api/tables/{table_id}/seats/{seat}/bot", { ...options({ table_id, seat }, token), body })),
  changeSeat: (table_id, body, token) =>
    unwrap(POST("/api/tables/{table_id}/change-seat", { ...options({ table_id }, token), body })),
  rename: (table_id, body, token) =>
    unwrap(POST("/api/tables/{table_id}/name", { ...options({ table_id }, token), body })),
  leave: (table_id, token) => unwrap(POST("/api/tables/{table_id}/leave", options({ table_id }, token))),
  freeSeat: (table_id, seat, body, token) =>
    unwrap(POST("/api/tables/{table_id}/seats/{seat}/free", { ...options({ table_id, seat }, token), body })),
  startGame: (table_id, body, token) =>
    unwrap(POST("/api/tables/{table_id}/start", { ...options({ table_id }, token), body })),
  seatStandIn: (table_id, seat, token) =>
    unwrap(POST("/api/tables/{table_id}/seats/{seat}/stand-in", options({ table_id, seat }, token))),
  comeBack: (table_id, token) => unwrap(POST("/api/tables/{table_id}/back", options({ table_id }, token))),
  say: (table_id, body, token) =>
    unwrap(POST("/api/tables/{table_id}/phrases", { ...options({ table_id }, token), body })),
  move: (table_id, body, token) =>
    unwrap(POST("/api/tables/{table_id}/moves", { ...options({ table_id }, token), body })),
  rematch: (table_id, token) => unwrap(POST("/api/tables/{table_id}/rematch", options({ table_id }, token))),
  getSummary: (table_id, seat, token) =>
    token
      ? unwrap(GET("/api/tables/{table_id}/summary", options({ table_id }, token)))
      : unwrap(GET("/api/tables/{table_id}/seats/{seat}/summary", options({ table_id, seat }))),
  recordDownload: (table_id) => download("/api/tables/{table_id}/record", { table_id }),

  getHint: (table_id, token) => unwrap(GET("/api/tables/{table_id}/hint", options({ table_id }, token))),
  allowHints: (table_id, body, token) =>
    unwrap(POST("/api/tables/{table_id}/hints", { ...options({ table_id }, token), body })),
  takeBack: (table_id, body, token) =>
    unwrap(POST("/api/tables/{table_id}/take-back", { ...options({ table_id }, token), body })),
  practiseAgain: (table_id, body, token) =>
    unwrap(POST("/api/tables/{table_id}/practice", { ...options({ table_id }, token), body })),
  beginLesson: (body) => unwrap(POST("/api/lessons", { body })),

  reviewTable: (table_id) => unwrap(POST("/api/tables/{table_id}/review", options({ table_id }))),
  async reviewRecord(record) {
    // A browser reports a large upload that is refused as a lost connection.
    checkRecordSize(record, "Use oddtrick review in a terminal.");
    // The file goes as it is, unread, so that the server can say what is wrong with it.
    return unwrap(POST("/api/reviews", { body: record as never, bodySerializer: () => record }));
  },
  getReview: (review_id, hand, renew) =>
    unwrap(
      GET("/api/reviews/{review_id}/hands/{hand}", {
        params: { path: { review_id, hand }, query: { renew } },
      }),
    ),
  getLine: (review_id, hand, body) =>
    unwrap(POST("/api/reviews/{review_id}/hands/{hand}/line", { ...options({ review_id, hand }), body })),
  practiseFrom: (review_id, hand, body) =>
    unwrap(POST("/api/reviews/{review_id}/hands/{hand}/practice", { ...options({ review_id, hand }), body })),

  createPad: (body) => unwrap(POST("/api/pads", { body })),
  getPad: (pad_id) => unwrap(GET("/api/pads/{pad_id}", options({ pad_id }))),
  changePad: (pad_id, body, token) =>
    unwrap(POST("/api/pads/{pad_id}/changes", { ...options({ pad_id }, token), body })),
  padCsvDownload: (pad_id, waiting) => ({
    href: download("/api/pads/{pad_id}/csv", { pad_id }).href + (waiting ? `?waiting=${waiting}` : ""),
  }),
};
