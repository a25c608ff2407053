import createClient from "openapi-fetch";
import { RequestError, type FailureKind } from "../errors";
import type { paths, Refusal } from "../schema";

const TIMEOUT_MS = 10_000;
/** A long game's record is hundreds of kilobytes, which the server waits half a minute for. */
const UPLOAD_TIMEOUT_MS = 45_000;
const UNREACHABLE = "Oddtrick cannot be reached. Check your connection, and that it is still running.";
const KINDS: Record<number, FailureKind> = {
  401: "wrong-token",
  404: "not-found",
  409: "rejected",
  422: "rejected",
  429: "unavailable",
};

const timeoutMs = ({ url }: Request) => (url.endsWith("/api/reviews") ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS);

/** The compiler checks each call's path, parameters, body and answer against the server's schema. */
export const client = createClient<paths>({
  fetch: (request) => fetch(request, { signal: AbortSignal.timeout(timeoutMs(request)) }),
});

/** Returns the options that fill in a request's path, and send a token with it if there is one. */
export const options = <Path>(path: Path, token?: string) => ({
  params: { path },
  headers: token ? { Authorization: `Bearer ${token}` } : {},
});

/** Returns the answer to a call of `client`, or throws a `RequestError`. */
export async function unwrap<Answer>(
  call: Promise<{ data?: Answer; error?: Refusal; response: Response }>,
): Promise<Answer> {
  const { data, error, response } = await call.catch(() => {
    throw new RequestError("no-answer", UNREACHABLE);
  });
  if (data) return data;
  if (response.ok) throw new RequestError("no-answer", UNREACHABLE); // the answer was cut short
  const { status, headers } = response;
  const kind = error?.code ?? KINDS[status] ?? (status >= 500 ? "unavailable" : "other");
  // A proxy's own page has no `detail`.
  const message = error?.detail ?? `The server answered ${status}.`;
  throw new RequestError(kind, message, error?.cause, 1000 * (Number(headers.get("Retry-After")) || 0));
}
