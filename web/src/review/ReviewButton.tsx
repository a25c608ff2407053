import type { State } from "../api/types";
import { Problem } from "../Notice";
import { useAction } from "../useAction";
import { reviewLastHand } from "./openReview";

export function ReviewButton({ state, label }: { state: State; label: string }) {
  const [run, problem] = useAction();
  return (
    <>
      <button onClick={() => run(() => reviewLastHand(state))}>{label}</button>
      <Problem>{problem}</Problem>
    </>
  );
}
