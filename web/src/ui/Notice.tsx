import type { ComponentChildren } from "preact";

/** Shows a whole page that has one thing to say. */
export function Notice({ title, children }: { title: string; children?: ComponentChildren }) {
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
