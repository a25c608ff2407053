import type { EventSetupTransport } from "../eventSetup";

export const eventSetup: EventSetupTransport = {};
