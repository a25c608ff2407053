import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { ROUTES } from "../routing/paths";
import type { Catalogue } from "../transport/schema";
import { Notice, Outage } from "../ui/Notice";

type Props = { catalogue: Catalogue };

let Loaded: ComponentType<Props> | undefined;

/** Shows the pages under /learn. They are fetched when first wanted, so that the first page stays small. */
export function LearnPages({ catalogue }: Props) {
  const [outcome, setOutcome] = useState<"loaded" | "failed">();
  useEffect(() => {
    import("./LearnRoutes").then(
      ({ LearnRoutes }) => {
        Loaded = LearnRoutes;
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
    <Notice title="Learn">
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
}
