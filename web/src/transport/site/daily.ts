import type { DailyTransport } from "../daily";
import { forward } from "./call";

export const daily: DailyTransport = {
  beginDaily: forward("begin_daily"),
  getComparison: forward("get_comparison"),
  reviewExpert: forward("review_expert"),
  getCodeToSend: forward("get_code_to_send"),
  getInvitation: forward("get_invitation"),
  reviewSentHand: forward("review_sent_hand"),
  beginSentHand: forward("begin_sent_hand"),
};
