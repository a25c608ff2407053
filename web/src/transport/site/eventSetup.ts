import type { EventSetupTransport } from "../eventSetup";
import { forward } from "./call";

export const eventSetup: EventSetupTransport = {
  getEventKinds: forward("get_event_kinds"),
  readNameList: forward("read_name_list"),
  checkNames: forward("check_names"),
};
