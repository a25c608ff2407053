import type { ComponentChildren } from "preact";

/** Shows one named fact of the hand, such as its trump, above the table. */
export const Fact = ({ name, children }: { name: string; children: ComponentChildren }) => (
  <div class="fact">
    <dt>{name}</dt>
    <dd>{children}</dd>
  </div>
);
