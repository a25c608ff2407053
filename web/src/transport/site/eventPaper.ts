import { checkEventFile, type EventPaperTransport } from "../eventPaper";
import { call, forward } from "./call";
import { writtenFile } from "./download";

export const eventPaper: EventPaperTransport = {
  getEventSheets: forward("get_event_sheets"),
  getEventSchedules: forward("get_event_schedules"),
  getEventCsv: (event, token) => writtenFile("get_event_csv", event, token),
  getEventFile: (event, token) => writtenFile("get_event_file", event, token),
  async openEventFile(file) {
    await checkEventFile(file);
    return call("open_event_file", [...new Uint8Array(await file.arrayBuffer())]);
  },
  getSeason: forward("get_season"),
  getSeasonCsv: (season) => writtenFile("get_season_csv", season),
};
