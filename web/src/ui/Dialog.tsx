import { createContext, type ComponentChildren, type FunctionComponent } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";

/** A dialog puts the page out of reach, so what must be seen on every screen is shown in it too. */
export const DialogNotice = createContext<FunctionComponent>(() => null);

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Opens a dialog above any that holds it. After a reload, the inner one is ready first. */
function show(dialog: HTMLDialogElement | null | undefined): void {
  if (!dialog || dialog.open) return;
  show(dialog.parentElement?.closest("dialog"));
  dialog.showModal();
}

/** Shows the browser's own modal dialog, which traps focus and gives it back. Open it with `useSheet`. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const wasBackdropPressed = useRef(false);
  const heading = useId();
  const Notice = useContext(DialogNotice);
  useLayoutEffect(() => {
    const element = dialog.current!;
    show(element);
    return () => element.close(); // which gives the focus back, as taking it out of the page would not
  }, []);
  return (
    <dialog
      ref={dialog}
      class="paper"
      aria-labelledby={heading}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      onPointerDown={({ target }) => (wasBackdropPressed.current = target === dialog.current)}
      onClick={({ target }) => wasBackdropPressed.current && target === dialog.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <button class="quiet" onClick={onClose}>
          Close
        </button>
      </div>
      <Notice />
      <div class="dialog-body" tabIndex={0} role="group" aria-labelledby={heading}>
        {children}
      </div>
    </dialog>
  );
}
