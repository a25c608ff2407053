import * as home from "#home";
import type { Device } from "./device";
import type { Transport } from "./interface";

/** Every page uses this transport. The build chooses it, by `imports` in package.json. */
export const transport: Transport = home.transport;

/** This is there only on the static site. */
export const device: Device | undefined = home.device;
