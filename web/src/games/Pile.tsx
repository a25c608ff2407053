import type { ComponentChildren } from "preact";
import { CardFace } from "../cards/CardFace";

/** Shows a pile of cards face down in the middle of the table. */
export function Pile({ size, label }: { size: number; label: ComponentChildren }) {
  return (
    <figure class="pile">
      <span class="spread">
        {Array.from({ length: size }, (_, i) => (
          <CardFace key={i} />
        ))}
      </span>
      <figcaption>{label}</figcaption>
    </figure>
  );
}
