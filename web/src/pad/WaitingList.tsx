import type { PadState } from "../transport/schema";
import type { Waiting } from "./outbox";
import { describeChange } from "./wording";

export const WaitingList = ({ pad, waiting }: { pad?: PadState; waiting: Waiting[] }) => (
  <ul class="waiting-list">
    {waiting.map(({ change }) => (
      <li key={change.id}>{describeChange(pad, change)}</li>
    ))}
  </ul>
);
