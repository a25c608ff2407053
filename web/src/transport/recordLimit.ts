import { RequestError } from "./errors";

const LARGEST_RECORD = 1024 * 1024;

/** Refuses a file that is too large to review, before any of it is read or sent. */
export function checkRecordSize(record: Blob, advice: string): void {
  if (record.size > LARGEST_RECORD) throw new RequestError("rejected", `That file is over 1 MB. ${advice}`);
}
