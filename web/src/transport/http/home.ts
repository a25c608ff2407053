export { httpTransport as transport } from ".";

export const device = undefined;
