import type { State } from "../transport/schema";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { reviewLastHand } from "./openReview";

export function ReviewButton({ state, label }: { state: State; label: string }) {
  const [run, problem, isBusy] = useAction();
  return (
    <>
      <button disabled={isBusy} onClick={() => run(() => reviewLastHand(state))}>
        {label}
      </button>
      <Problem>{problem}</Problem>
    </>
  );
}
