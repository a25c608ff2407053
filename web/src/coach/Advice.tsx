import { moveLabel } from "../cards/names";
import type { Scene } from "../games/scene";
import { GlossaryText } from "../glossary/GlossaryText";
import { useDraft } from "../storage/drafts";
import { usePrepared } from "../storage/usePrepared";
import { capitalize } from "../ui/format";
import type { HintState } from "./useHint";

/** Shows the coach's advice: a hint, or else the lesson's idea for this turn. */
export function Advice({ scene: { state, moves }, hintState }: { scene: Scene; hintState: HintState }) {
  const [closedStep, setClosedStep] = useDraft<string | undefined>(`table.${state.id}.closedStep`, undefined);
  const { hint, isThinking } = hintState;
  const [pagesRead, setPagesRead] = useDraft(`table.${state.id}.pagesRead`, 0);
  const [isPrepared] = usePrepared(state.game);
  const lesson = moves.length && state.lesson?.title !== closedStep ? state.lesson : null;
  const step = lesson && (isPrepared ? lesson : (lesson.before[pagesRead] ?? lesson));
  const hasMorePages = step !== lesson && !hint && !isThinking;

  function close(event: MouseEvent) {
    const main = (event.currentTarget as Element).closest("main");
    // Closing a hint brings back the lesson's card that it covered.
    if (hint || isThinking) hintState.dismiss();
    else setClosedStep(state.lesson?.title);
    main?.querySelector<HTMLElement>("[data-first]")?.focus({ preventScroll: true });
  }

  return (
    <div class="advice" role="status">
      {(hint || isThinking || step) && (
        <div class="paper">
          {/* The key starts each new text at its top. */}
          <div key={hint?.reason ?? step?.title} class="words" tabIndex={0} role="group" aria-label="Advice">
            {hint ? (
              <GlossaryText lead={`${capitalize(moveLabel(hint.move))}.`} text={hint.reason} />
            ) : isThinking ? (
              <p>Thinking…</p>
            ) : (
              step && <GlossaryText lead={`${step.title}.`} text={step.text} />
            )}
          </div>
          {hasMorePages ? (
            <button class="primary next-page" onClick={() => setPagesRead(pagesRead + 1)}>
              Next
            </button>
          ) : (
            <button class="quiet" aria-label="Close the advice" onClick={close}>
              ✕
            </button>
          )}
        </div>
      )}
    </div>
  );
}
