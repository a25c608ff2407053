/** Opens the channel on which every tab and worker says the id of what it has stored. A sender is not told. */
export const storedNotices = () => new BroadcastChannel("oddtrick.stored");

/** Has every tab's services, this one's too, read a table afresh. */
export function noticeStored(id: string): void {
  const notices = storedNotices();
  notices.postMessage(id);
  notices.close();
}
