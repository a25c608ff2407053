import type { EventTransport } from "../events";
import { client, options, unwrap } from "./request";

const { GET, POST } = client;

export const events: EventTransport = {
  previewEvent: (body) => unwrap(POST("/api/event-previews", { body })),
  createEvent: (body) => unwrap(POST("/api/events", { body })),
  getEvent: (event_id, token, after) =>
    unwrap(
      GET("/api/events/{event_id}", {
        ...options({ event_id }, token),
        params: { path: { event_id }, query: { after } },
      }),
    ),
  actOnEvent: (event_id, body, token) =>
    unwrap(POST("/api/events/{event_id}/actions", { ...options({ event_id }, token), body })),
  getEventRound: (event_id, round) =>
    unwrap(GET("/api/events/{event_id}/rounds/{round}", options({ event_id, round }))),
  getScoreCard: (event_id, entrant) =>
    unwrap(GET("/api/events/{event_id}/entrants/{entrant}", options({ event_id, entrant }))),
  getTableKeys: (event_id, token) =>
    unwrap(GET("/api/events/{event_id}/table-keys", options({ event_id }, token))),
  getEventTable: (event_id, table, key) =>
    unwrap(GET("/api/events/{event_id}/tables/{table}", options({ event_id, table }, key))),
  reportResult: (event_id, table, body, key) =>
    unwrap(
      POST("/api/events/{event_id}/tables/{table}/results", { ...options({ event_id, table }, key), body }),
    ),
};
