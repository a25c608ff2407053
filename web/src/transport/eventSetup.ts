import type { EventKinds, NameCheck, NameList, NewNameCheck, NewNameList } from "./schema";

/** This is the part of a transport that serves a drive or a tournament while it is set up. */
export interface EventSetupTransport {
  getEventKinds(): Promise<EventKinds>;
  readNameList(list: NewNameList): Promise<NameList>;
  checkNames(entrants: NewNameCheck): Promise<NameCheck>;
}
