import type { DailyTransport } from "../daily";
import { client, options, unwrap } from "./request";

const { GET, POST } = client;

export const daily: DailyTransport = {
  beginDaily: (body) => unwrap(POST("/api/daily", { body })),
  getComparison: (table_id, token) =>
    unwrap(GET("/api/tables/{table_id}/comparison", options({ table_id }, token))),
  reviewExpert: (table_id, token) =>
    unwrap(POST("/api/tables/{table_id}/expert-review", options({ table_id }, token))),
  getCodeToSend: ({ id: source_id, name, ...place }) =>
    unwrap(
      GET("/api/hand-codes/{source}/{source_id}/{hand}/{seat}", {
        params: { path: { ...place, source_id }, query: { name } },
      }),
    ),
  getInvitation: (code, day, played) =>
    unwrap(GET("/api/sent-hands/{code}", { params: { path: { code }, query: { day, played } } })),
  reviewSentHand: (code) => unwrap(POST("/api/sent-hands/{code}/review", options({ code }))),
  beginSentHand: (code, body) => unwrap(POST("/api/sent-hands/{code}/table", { ...options({ code }), body })),
};
