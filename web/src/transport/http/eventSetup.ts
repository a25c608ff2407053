import type { EventSetupTransport } from "../eventSetup";
import { client, unwrap } from "./request";

export const eventSetup: EventSetupTransport = {
  getEventKinds: () => unwrap(client.GET("/api/event-kinds")),
  readNameList: (body) => unwrap(client.POST("/api/name-lists", { body })),
  checkNames: (body) => unwrap(client.POST("/api/name-checks", { body })),
};
