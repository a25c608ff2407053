import { useState } from "preact/hooks";
import { moveLabel, SIGNS } from "../cards/names";
import { useSettings } from "../settings";
import type { Scene } from "../table/scene";
import { capital } from "../words";
import { Explained } from "./Explained";
import type { Hinting } from "./useHint";

interface Props {
  scene: Scene;
  hinting: Hinting;
  allowsHints: boolean;
  onTakeBack?: () => void;
}

/** The coach's buttons, and what it has to say: a hint, or else the lesson's idea for this turn. */
export function Coach({ scene, hinting, allowsHints, onTakeBack }: Props) {
  const { state, view, moves } = scene;
  const settings = useSettings();
  const [read, setRead] = useState<string>();
  const { hint, isThinking } = hinting;
  const step = moves.length && state.lesson?.title !== read ? state.lesson : null;

  function close(event: MouseEvent) {
    const main = (event.currentTarget as Element).closest("main");
    if (hint || isThinking) hinting.dismiss();
    setRead(state.lesson?.title);
    main?.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
  }

  return (
    <>
      <div class="tools" role="group" aria-label="Coach">
        {allowsHints && (
          <button aria-disabled={!moves.length} onClick={() => moves.length && hinting.ask()}>
            Hint
          </button>
        )}
        {state.may_count && (
          <button
            aria-pressed={settings.showCount}
            onClick={() => settings.change({ showCount: !settings.showCount })}
          >
            Count
          </button>
        )}
        {onTakeBack && <button onClick={onTakeBack}>Take back</button>}
      </div>
      <div class="advice" role="status">
        {(hint || isThinking || step) && (
          <div class="paper">
            <div>
              {hint ? (
                <Explained lead={`${capital(moveLabel(hint.move))}.`} text={hint.reason} />
              ) : isThinking ? (
                <p>Thinking…</p>
              ) : (
                step && <Explained lead={`${step.title}.`} text={step.text} />
              )}
            </div>
            <div>
              <button class="quiet" aria-label="Close the advice" onClick={close}>
                ✕
              </button>
              {/* On a phone, a lesson is long enough to cover the trump among the facts. */}
              {step && view.trump && (
                <small class="trump" aria-hidden="true">
                  <span class="suit" data-suit={view.trump}>
                    {SIGNS[view.trump]}
                  </span>
                  trump
                </small>
              )}
            </div>
          </div>
        )}
      </div>
    </>
  );
}
