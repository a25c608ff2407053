/** This is the part of a transport that serves a drive or a tournament on paper and in files. */
export type EventPaperTransport = object;
