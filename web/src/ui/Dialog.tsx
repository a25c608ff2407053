import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Shows the browser's own modal dialog, which traps focus and gives it back. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = () => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      class="paper"
      aria-labelledby={heading}
      onClose={onClose}
      onMouseDown={(event) => event.target === dialog.current && close()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <button class="quiet" onClick={close}>
          Close
        </button>
      </div>
      <div class="dialog-body" tabIndex={0} role="group" aria-labelledby={heading}>
        {children}
      </div>
    </dialog>
  );
}
