import type { ComponentChildren } from "preact";
import { useTitle } from "../routing/useTitle";

/** Shows a whole page that has one thing to say. */
export function Notice({ title, children }: { title: string; children?: ComponentChildren }) {
  useTitle(title);
  return (
    <main class="page notice">
      <h1>{title}</h1>
      {children}
    </main>
  );
}

export const Problem = ({ children }: { children: string }) => (
  <p class="problem" role="alert">
    {children}
  </p>
);

/** Says that the connection is lost. It takes room of its own, and none while it is empty. */
export const Outage = ({ children }: { children?: ComponentChildren }) => (
  <div class="offline" role="alert">
    {children}
  </div>
);
