import { RequestError, type FailureKind } from "../errors";

const TIMEOUT_MS = 10_000;
const UNREACHABLE = "Oddtrick cannot be reached. Check your connection, and that it is still running.";
const KINDS: Record<number, FailureKind> = {
  401: "wrong-token",
  404: "not-found",
  409: "rejected",
  422: "rejected",
  429: "unavailable",
};

export const withoutAdvice = (reason: string) => reason.replace(/ (Try|Connect) again[^.]*\.$/, "");

export async function request<Answer>(path: string, body?: object, token?: string): Promise<Answer> {
  let response: Response;
  try {
    response = await fetch(`/api${path}`, {
      method: body ? "POST" : "GET",
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.ok) return (await response.json()) as Answer;
  } catch {
    throw new RequestError("no-answer", UNREACHABLE);
  }
  const { status, headers } = response;
  // A proxy's refusal may not be JSON.
  const { detail = `The server answered ${status}.` } = (await response.json().catch(() => ({}))) as {
    detail?: string;
  };
  const kind = KINDS[status] ?? (status >= 500 ? "unavailable" : "other");
  throw new RequestError(
    kind,
    detail,
    withoutAdvice(detail),
    1000 * (Number(headers.get("Retry-After")) || 0),
  );
}
