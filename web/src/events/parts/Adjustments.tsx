import type { ComponentChildren } from "preact";
import type { ShownAdjustment } from "../../transport/schema";
import { formatSigned } from "../../ui/format";

interface Props {
  adjustments: ShownAdjustment[];
  /** Adds something, such as a button, after each. */
  beside?: (adjustment: ShownAdjustment) => ComponentChildren;
}

/** Lists the organiser's penalties and bonuses with their reasons, or nothing if there are none. */
export function Adjustments({ adjustments, beside }: Props) {
  if (!adjustments.length) return null;
  return (
    <section class="event-adjustments">
      <h2>Penalties and bonuses</h2>
      <ul>
        {adjustments.map((each, index) => (
          <li key={index}>
            <span>
              <b>{formatSigned(each.points)}</b> <bdi>{each.name}</bdi>, round {each.round + 1}:{" "}
              <bdi>{each.reason}</bdi>
            </span>
            {beside?.(each)}
          </li>
        ))}
      </ul>
    </section>
  );
}
