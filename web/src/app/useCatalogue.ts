import { useEffect, useState } from "preact/hooks";
import { transport } from "../transport";
import { errorMessage } from "../transport/errors";
import { retryAfterMs, retryDelay } from "../transport/retry";
import type { Catalogue } from "../transport/schema";

/** Loads the games and bot levels that every page needs, and tries again until it has them. */
export function useCatalogue(): { catalogue?: Catalogue; problem: string } {
  const [catalogue, setCatalogue] = useState<Catalogue>();
  const [problem, setProblem] = useState("");
  useEffect(function load(failures = 0) {
    transport.getCatalogue().then(setCatalogue, (error: unknown) => {
      setProblem(errorMessage(error));
      setTimeout(() => load(failures + 1), retryDelay(failures, retryAfterMs(error)));
    });
  }, []);
  return { catalogue, problem };
}
