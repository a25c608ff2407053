import type { PadState } from "../transport/schema";
import { expectedPad } from "./expected";
import type { Waiting } from "./outbox";
import { describeChange } from "./wording";

/** Lists the changes that wait to be made to the stored pad, from the first. */
export function WaitingList({ pad, waiting }: { pad?: PadState; waiting: Waiting[] }) {
  const places = pad && expectedPad(pad, waiting).places;
  return (
    <ul class="waiting-list">
      {waiting.map(({ change }) => (
        <li key={change.id}>{describeChange(pad, change, places?.get(change.id))}</li>
      ))}
    </ul>
  );
}
