import * as v from "valibot";
import { siteAddress } from "../../routing/address";
import { FORMAT } from "../../storage/exportFormat";
import { reviewOrigins } from "../../storage/reviewOrigins";
import { padTickets, tableTickets } from "../../storage/tickets";
import { storedEvents } from "./eventKeys";
import { PAD, REVIEW, TABLE, VERSION, type Export } from "./format";
import { storedLearning } from "./learning";
import { unsentWork } from "./padWork";
import { storedPreferences } from "./preferences";
import { storedSeason } from "./season";

/** Returns all that this browser holds. Each part passes the reader's own check, so the whole can be read back. */
export const collectExport = (): Export => ({
  format: FORMAT,
  version: VERSION,
  site: siteAddress(),
  saved: Date.now(),
  tables: Object.entries(tableTickets()).flatMap(([id, ticket]) => readable(TABLE, { ...ticket, id }) ?? []),
  pads: Object.entries(padTickets()).flatMap(
    ([id, ticket]) =>
      readable(PAD, { ...ticket, id, ...unsentWork(id) }) ?? readable(PAD, { ...ticket, id }) ?? [],
  ),
  events: storedEvents(),
  season: storedSeason(),
  reviews: Object.entries(reviewOrigins()).flatMap(
    ([id, origin]) => readable(REVIEW, { ...origin, id }) ?? [],
  ),
  preferences: storedPreferences(),
  learning: storedLearning(),
});

function readable<Schema extends v.GenericSchema>(schema: Schema, stored: object) {
  const result = v.safeParse(schema, stored);
  return result.success ? result.output : undefined;
}
