import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { ROUTES } from "../routing/paths";
import type { Catalogue } from "../transport/schema";
import { Notice, Outage } from "../ui/Notice";

type Pages = ComponentType<{ catalogue: Catalogue }>;

/** Makes a component of pages that are fetched when first wanted, so that the first page stays small. */
function fetchedPages(title: string, load: () => Promise<Pages>): Pages {
  let Loaded: Pages | undefined;
  return function FetchedPages({ catalogue }) {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    useEffect(() => {
      load().then(
        (pages) => {
          Loaded = pages;
          setOutcome("loaded");
        },
        () => setOutcome("failed"),
      );
    }, []);
    // A browser remembers that a script failed to load, so only a reload asks for it again.
    const reload = () => location.reload();
    useEffect(() => {
      if (outcome === "failed") addEventListener("online", reload);
      return () => removeEventListener("online", reload);
    }, [outcome]);
    if (Loaded) return <Loaded catalogue={catalogue} />;
    return (
      <Notice title={title}>
        {outcome === "failed" && (
          <>
            <Outage>This page could not be fetched. Check your connection.</Outage>
            <button class="primary" onClick={reload}>
              Try again
            </button>
            <Link class="button" href={ROUTES.home}>
              Home
            </Link>
          </>
        )}
      </Notice>
    );
  };
}

export const LearnPages = fetchedPages(
  "Learn",
  async () => (await import("../learn/LearnRoutes")).LearnRoutes,
);
export const EventPages = fetchedPages(
  "Drives and tournaments",
  async () => (await import("../events/EventRoutes")).EventRoutes,
);
