import { useEffect, useRef } from "preact/hooks";

/** Brings the keyboard to the first choice of each turn, unless the player is busy elsewhere. */
export function useFocusOnTurn(isTurn: boolean, turnKey: string): void {
  const hasHadTurn = useRef(false);
  useEffect(() => {
    const active = document.activeElement;
    const isFree = !active || active === document.body || active.closest("main");
    if (!isTurn || !isFree || document.querySelector("dialog[open]")) return;
    const first = document.querySelector<HTMLElement>("main [data-first]");
    first?.focus({ preventScroll: true });
    // Large text puts the cards below the screen. After the first turn, the player chooses what is in view.
    const isBelow = first && !first.closest(".result") && first.getBoundingClientRect().top > innerHeight;
    if (isBelow && !hasHadTurn.current && !scrollY) first.scrollIntoView({ block: "center" });
    hasHadTurn.current = true;
  }, [isTurn, turnKey]);
}
