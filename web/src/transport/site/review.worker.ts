import { importInPython, offerToPage } from "./workerSide";

const executors = importInPython<{ do_job(job: string): string }>("oddtrick.browser.executors", () => {});

const reviewer = { doJob: async (job: string) => (await executors).do_job(job) };

export type Reviewer = typeof reviewer;

offerToPage(reviewer);
