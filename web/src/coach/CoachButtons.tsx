import type { Scene } from "../games/scene";
import { useSettings } from "../settings/settings";

interface Props {
  scene: Scene;
  onHint?: () => void;
  onTakeBack?: () => void;
  isTakingBack: boolean;
}

/** Shows the coach's buttons. They line up from the right, so those that come and go move no other. */
export function CoachButtons({ scene: { state, moves }, onHint, onTakeBack, isTakingBack }: Props) {
  const { showCount, change } = useSettings();
  return (
    <div class="tools" role="group" aria-label="Coach">
      {onTakeBack && (
        <button aria-disabled={isTakingBack} onClick={onTakeBack}>
          Take back
        </button>
      )}
      {state.may_count && (
        <button aria-pressed={showCount} onClick={() => change({ showCount: !showCount })}>
          Count
        </button>
      )}
      {onHint && (
        <button aria-disabled={!moves.length} onClick={() => moves.length && onHint()}>
          Hint
        </button>
      )}
    </div>
  );
}
