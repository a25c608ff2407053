/** This is the part of a transport that serves the daily deal and hands that are sent to be played. */
export type DailyTransport = object;
