import type { EventPaperTransport } from "../eventPaper";

export const eventPaper: EventPaperTransport = {};
