import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Link } from "wouter-preact";
import { ROUTES } from "../routing/paths";
import { Notice } from "../ui/Notice";
import { FaultMessage } from "./FaultMessage";
import { Progress } from "./Progress";
import { useDeviceStatus } from "./useDeviceStatus";

/** Shows the progress in place of a page that needs Python. Once shown, the page stays through any restart. */
export function WhenReady({ title, children }: { title: string; children: ComponentChildren }) {
  const phase = useDeviceStatus()?.phase ?? "ready";
  const hasBeenReady = useRef(false);
  hasBeenReady.current ||= phase === "ready";
  if (hasBeenReady.current) return <>{children}</>;
  return (
    <Notice title={title}>
      <Progress />
      <Link class="button" href={ROUTES.home}>
        Home
      </Link>
      <FaultMessage />
    </Notice>
  );
}
