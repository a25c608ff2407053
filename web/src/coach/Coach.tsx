import { useState } from "preact/hooks";
import { moveLabel, SUIT_SIGNS } from "../cards/names";
import type { Scene } from "../games/scene";
import { GlossaryText } from "../glossary/GlossaryText";
import { useSettings } from "../settings/settings";
import { capitalize } from "../ui/format";
import type { HintState } from "./useHint";

interface Props {
  scene: Scene;
  hintState: HintState;
  allowsHints: boolean;
  onTakeBack?: () => void;
}

/** Shows the coach's buttons and its advice: a hint, or else the lesson's idea for this turn. */
export function Coach({ scene, hintState, allowsHints, onTakeBack }: Props) {
  const { state, view, moves } = scene;
  const settings = useSettings();
  const [closedStep, setClosedStep] = useState<string>();
  const { hint, isThinking } = hintState;
  const step = moves.length && state.lesson?.title !== closedStep ? state.lesson : null;

  function close(event: MouseEvent) {
    const main = (event.currentTarget as Element).closest("main");
    if (hint || isThinking) hintState.dismiss();
    setClosedStep(state.lesson?.title);
    main?.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
  }

  return (
    <>
      <div class="tools" role="group" aria-label="Coach">
        {allowsHints && (
          <button aria-disabled={!moves.length} onClick={() => moves.length && hintState.ask()}>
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
                <GlossaryText lead={`${capitalize(moveLabel(hint.move))}.`} text={hint.reason} />
              ) : isThinking ? (
                <p>Thinking…</p>
              ) : (
                step && <GlossaryText lead={`${step.title}.`} text={step.text} />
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
                    {SUIT_SIGNS[view.trump]}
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
