import { useEffect } from "preact/hooks";

/** Brings the keyboard to the first choice of each turn, unless the player is busy elsewhere. */
export function useFocusOnTurn(isTurn: boolean, turnKey: string): void {
  useEffect(() => {
    const active = document.activeElement;
    const isFree = !active || active === document.body || active.closest("main");
    if (!isTurn || !isFree || document.querySelector("dialog[open]")) return;
    document.querySelector<HTMLElement>("main [data-first]")?.focus({ preventScroll: true });
  }, [isTurn, turnKey]);
}
