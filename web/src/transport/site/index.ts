import { catalogue, guides } from "virtual:prebuilt";
import type { Transport } from "../interface";
import { checkRecordSize } from "../recordLimit";
import { call, forward } from "./call";
import { daily } from "./daily";
import { download } from "./download";
import { eventPaper } from "./eventPaper";
import { events } from "./events";
import { eventSetup } from "./eventSetup";
import { exercises } from "./exercises";
import { followTable } from "./follow";

/** This transport reaches the same services as a server has, in a worker of the page. */
export const siteTransport: Transport = {
  ...daily,
  ...exercises,
  ...events,
  ...eventSetup,
  ...eventPaper,

  // The first page and the usual rules were written when the site was built, so they need no Python.
  getCatalogue: () => Promise.resolve(catalogue),
  async getGuide(game, rules = {}) {
    const declared = catalogue.games.find(({ name }) => name === game)?.house_rules;
    const settings = Object.entries(rules)
      .filter(([name, value]) => declared?.find((rule) => rule.name === name)?.default !== value)
      .map(([name, value]) => `${name}=${value}`);
    const html = settings.length ? undefined : await guides[game]?.().catch(() => undefined);
    return html ? { html } : call("get_guide", game, settings);
  },

  createTable: forward("create_table"),
  getState: forward("get_state"),
  followTable,
  takeSeat: forward("take_seat"),
  seatBot: forward("seat_bot"),
  changeSeat: forward("change_seat"),
  rename: forward("rename"),
  leave: forward("leave"),
  freeSeat: forward("free_seat"),
  startGame: forward("start_game"),
  seatStandIn: forward("seat_stand_in"),
  comeBack: forward("come_back"),
  say: forward("say"),
  move: forward("move"),
  rematch: forward("rematch"),
  getSummary: forward("get_summary"),
  recordDownload: (table) => download("record_download", table),

  getHint: forward("get_hint"),
  allowHints: forward("allow_hints"),
  takeBack: forward("take_back"),
  practiseAgain: forward("practise_again"),
  beginLesson: forward("begin_lesson"),

  reviewTable: forward("review_table"),
  async reviewRecord(record) {
    checkRecordSize(record, "A saved game is far smaller, so check that it is the right one.");
    return call("review_record", [...new Uint8Array(await record.arrayBuffer())]);
  },
  getReview: forward("get_review"),
  getLine: forward("get_line"),
  practiseFrom: forward("practise_from"),

  createPad: forward("create_pad"),
  getPad: forward("get_pad"),
  changePad: forward("change_pad"),
  padCsvDownload: (pad, waiting) => download("pad_csv_download", pad, waiting),
};
