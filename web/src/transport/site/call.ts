import { RequestError, type FailureKind } from "../errors";
import { readyServices } from "./servicesWorker";

/** This is what oddtrick/browser/answers.py writes. */
export type Outcome<Answer> =
  { answer: Answer } | { refusal: { kind: FailureKind; message: string; cause: string } };

const INTERRUPTED = "Oddtrick stopped, and is starting again.";

/** Calls a method of `Requests` in oddtrick/browser/requests.py, once Python has started. */
export async function call<Answer>(name: string, ...given: unknown[]): Promise<Answer> {
  const worker = await readyServices();
  const text = await worker
    .run((services) => services.call(name, JSON.stringify(given)))
    .catch(() => {
      throw new RequestError("no-answer", `${INTERRUPTED} Try again in a moment.`, INTERRUPTED);
    });
  const outcome = JSON.parse(text) as Outcome<Answer>;
  if ("answer" in outcome) return outcome.answer;
  throw new RequestError(outcome.refusal.kind, outcome.refusal.message, outcome.refusal.cause);
}

export const forward =
  (name: string) =>
  <Answer>(...given: unknown[]) =>
    call<Answer>(name, ...given);
