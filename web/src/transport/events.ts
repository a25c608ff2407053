import type {
  CreatedEvent,
  EventPreview,
  EventState,
  NewEvent,
  NewEventAction,
  NewTableResult,
  ReportingTable,
  RoundState,
  ScoreCard,
  TableKeys,
} from "./schema";

/** This is the part of a transport that serves a drive or a tournament while it is played. */
export interface EventTransport {
  previewEvent(plan: NewEvent): Promise<EventPreview>;
  createEvent(plan: NewEvent): Promise<CreatedEvent>;
  /** With `after`, the answer waits a few seconds for a version other than that one. */
  getEvent(event: string, token?: string, after?: number): Promise<EventState>;
  actOnEvent(event: string, action: NewEventAction, token?: string): Promise<EventState>;
  getEventRound(event: string, round: number): Promise<RoundState>;
  getScoreCard(event: string, entrant: number): Promise<ScoreCard>;
  getTableKeys(event: string, token?: string): Promise<TableKeys>;
  getEventTable(event: string, table: number, key?: string): Promise<ReportingTable>;
  reportResult(event: string, table: number, result: NewTableResult, key?: string): Promise<ReportingTable>;
}
