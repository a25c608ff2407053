import { RequestError } from "../errors";
import type { Transport } from "../interface";
import { request } from "./request";
import { followTable } from "./socket";

const LARGEST_RECORD = 64 * 1024;

/** This transport reaches a server by HTTP, and follows a table by WebSocket. */
export const httpTransport: Transport = {
  getCatalogue: () => request("/games"),
  getGuide: (game) => request(`/games/${game}/rules`),

  createTable: (table) => request("/tables", table),
  getState: (table) => request(`/tables/${table}`),
  followTable,
  takeSeat: (table, seat, person) => request(`/tables/${table}/seats/${seat}`, person),
  seatBot: (table, seat, level, token) => request(`/tables/${table}/seats/${seat}/bot`, { level }, token),
  seatStandIn: (table, seat, token) => request(`/tables/${table}/seats/${seat}/stand-in`, {}, token),
  move: (table, move, token) => request(`/tables/${table}/moves`, move, token),
  rematch: (table, token) => request(`/tables/${table}/rematch`, {}, token),
  getSummary: (table, seat) => request(`/tables/${table}/seats/${seat}/summary`),
  recordDownload: (table) => ({ href: `/api/tables/${table}/record` }),

  getHint: (table, token) => request(`/tables/${table}/hint`, undefined, token),
  allowHints: (table, allowed, token) => request(`/tables/${table}/hints`, { allowed }, token),
  takeBack: (table, body, token) => request(`/tables/${table}/take-back`, body, token),
  beginLesson: (lesson) => request("/lessons", lesson),

  reviewTable: (table) => request(`/tables/${table}/review`, {}),
  async reviewRecord(record) {
    // A browser reports a large upload that is refused as a lost connection.
    if (record.size > LARGEST_RECORD)
      throw new RequestError("rejected", "That file is over 64 KB. Use oddtrick review in a terminal.");
    return request("/reviews", record);
  },
  getReview: (review, hand) => request(`/reviews/${review}/hands/${hand}`),
  practiseFrom: (review, hand, start) => request(`/reviews/${review}/hands/${hand}/practice`, start),

  createPad: (pad) => request("/pads", pad),
  getPad: (pad) => request(`/pads/${pad}`),
  changePad: (pad, change, token) => request(`/pads/${pad}/changes`, change, token),
  padCsvDownload: (pad) => ({ href: `/api/pads/${pad}/csv` }),
};
