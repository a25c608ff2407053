/** This is the part of a transport that serves a drive or a tournament while it is set up. */
export type EventSetupTransport = object;
