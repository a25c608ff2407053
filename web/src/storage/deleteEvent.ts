import { device } from "../transport";
import { forgetEventTicket, UNSENT_TO_EVENTS } from "./eventTickets";
import { loadStored, removeStored, storedKeys } from "./local";

/** This begins each stored key under which a page keeps the last state that it heard. */
const LAST_HEARD = "eventSeen.";

/**
 * Drops all that this browser has of an event. A server keeps the event itself, and the static site deletes it.
 * If that fails with a `RequestError`, nothing has changed.
 */
export async function deleteEvent(id: string): Promise<void> {
  if (device && !device.status().isUnsaved) await device.storedGames.remove([{ kind: "events", id }]);
  forgetEventTicket(id);
  removeStored(`eventPhone.${id}`);
  for (const name of [...storedKeys(UNSENT_TO_EVENTS), ...storedKeys(LAST_HEARD)]) {
    const { event, key } = loadStored(name, { event: "", key: "" });
    if (event === id || key.includes(id)) removeStored(name);
  }
}
