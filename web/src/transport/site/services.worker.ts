import type { DeviceFault } from "../device";
import { DatabaseAccess } from "./databaseAccess";
import { DownloadError } from "./python";
import { storedNotices } from "./storedNotices";
import { importInPython, offerToPage } from "./workerSide";

/** The page gives the worker these when it starts it. */
export interface PageCallbacks {
  onProgress(share: number): void;
  onStorageFault(fault?: DeviceFault): void;
  /** Receives a followed table's state, or a refusal, as JSON. */
  onFollowed(follower: number, outcome: string): void;
  /** Has the review worker do a job. Resolves to "" if that worker has died. */
  review(job: string): string | Promise<string>;
}

/** This is `App` in oddtrick/browser/app.py. */
interface App {
  call(name: string, argumentsAsJson: string): Promise<string>;
  follow(follower: number, request: string, send: PageCallbacks["onFollowed"]): void;
  unfollow(follower: number): void;
  notice_stored(id: string): void;
}

interface AppModule {
  start(sendJob: (job: string) => Promise<string>, askDatabase?: DatabaseAccess["ask"]): Promise<App>;
}

let app: App;
let page: PageCallbacks;

const services = {
  /** Resolves to the reason that the services could not start, if there is one. */
  async start(callbacks: PageCallbacks, isUnsaved: boolean): Promise<DeviceFault | undefined> {
    page = callbacks;
    const notices = storedNotices();
    const database = isUnsaved
      ? undefined
      : new DatabaseAccess(notices, (fault) => page.onStorageFault(fault));
    const fault = await database?.check();
    if (fault) return fault;
    try {
      const module = await importInPython<AppModule>("oddtrick.browser.app", (share) =>
        page.onProgress(share),
      );
      app = await module.start(async (job) => page.review(job), database?.ask);
    } catch (error) {
      if (error instanceof DownloadError) return "download";
      console.error(error);
      return "unsupported";
    }
    notices.onmessage = ({ data }: MessageEvent<string>) => app.notice_stored(data);
    // This lets a programmer ask the services from the worker's console.
    Object.assign(self, { oddtrick: services });
  },
  call: async (name: string, argumentsAsJson: string) => app.call(name, argumentsAsJson),
  follow: (follower: number, request: string) =>
    app.follow(follower, request, (sender, outcome) => void page.onFollowed(sender, outcome)),
  unfollow: (follower: number) => app.unfollow(follower),
};

export type Services = typeof services;

offerToPage(services);
