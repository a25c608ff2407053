import type { DailyTransport } from "../daily";

export const daily: DailyTransport = {};
