import type { ComponentChildren } from "preact";
import { Router } from "wouter-preact";
import { navigate, useBrowserLocation } from "wouter-preact/use-browser-location";

/** Opens a page at its top. Back is left to the browser, which restores the place. */
export function goTo(path: string): void {
  navigate(path);
  scrollTo(0, 0);
}

/** Keeps the page's path in the browser's address. No other module knows where it is kept. */
export const AppRouter = ({ children }: { children: ComponentChildren }) => (
  <Router hook={useBrowserLocation} aroundNav={(_, path) => goTo(path)}>
    {children}
  </Router>
);
