import type { EventTransport } from "../events";
import { forward } from "./call";

export const events: EventTransport = {
  previewEvent: forward("preview_event"),
  createEvent: forward("create_event"),
  getEvent: forward("get_event"),
  actOnEvent: forward("act_on_event"),
  getEventRound: forward("get_event_round"),
  getScoreCard: forward("get_score_card"),
  getTableKeys: forward("get_table_keys"),
  getEventTable: forward("get_event_table"),
  reportResult: forward("report_result"),
};
