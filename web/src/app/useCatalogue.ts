import { useEffect, useState } from "preact/hooks";
import { loadStored, saveStored } from "../storage/local";
import { transport } from "../transport";
import { errorMessage } from "../transport/errors";
import { retryAfterMs, retryDelay } from "../transport/retry";
import type { Catalogue } from "../transport/schema";

// The bundle's address has a digest of its contents. Another build's catalogue may have another shape.
const BUILD = import.meta.url;

function remembered(): Catalogue | undefined {
  const { build, catalogue } = loadStored<{ build?: string; catalogue?: Catalogue }>("catalogue", {});
  return build === BUILD ? catalogue : undefined;
}

/**
 * Loads the games and bot levels that every page needs, and tries again until it has them. Meanwhile it gives those
 * of the last visit, so that pages can show what this browser knows.
 */
export function useCatalogue(): { catalogue?: Catalogue; problem: string } {
  const [catalogue, setCatalogue] = useState<Catalogue>();
  const [problem, setProblem] = useState("");
  useEffect(function load(failures = 0) {
    function keep(fresh: Catalogue) {
      setCatalogue(fresh);
      setProblem("");
      saveStored("catalogue", { build: BUILD, catalogue: fresh });
    }
    transport.getCatalogue().then(keep, (error: unknown) => {
      setCatalogue((shown) => shown ?? remembered());
      setProblem(errorMessage(error));
      setTimeout(() => load(failures + 1), retryDelay(failures, retryAfterMs(error)));
    });
  }, []);
  return { catalogue, problem };
}
