import type { ComponentChildren } from "preact";
import { Router } from "wouter-preact";
import { navigate, useBrowserLocation } from "wouter-preact/use-browser-location";
import { closeSheetsThen } from "./sheetHistory";

/** Opens a page at its top. Back is left to the browser, which restores the place. */
export function goTo(path: string, { replace = false } = {}): void {
  closeSheetsThen(() => {
    navigate(path, { replace });
    scrollTo(0, 0);
  });
}

/** Keeps the page's path in the browser's address. Only this folder knows where it is kept. */
export const AppRouter = ({ children }: { children: ComponentChildren }) => (
  <Router hook={useBrowserLocation} aroundNav={(_, path, options) => goTo(path, options)}>
    {children}
  </Router>
);
