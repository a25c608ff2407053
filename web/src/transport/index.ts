import { httpTransport } from "./http";
import type { Transport } from "./interface";

/** Every page uses this transport, and no other module chooses one. */
export const transport: Transport = httpTransport;
