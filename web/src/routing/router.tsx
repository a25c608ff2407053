import type { ComponentChildren } from "preact";
import { Router } from "wouter-preact";
import { navigate, useLocationProperty } from "wouter-preact/use-browser-location";
import { hrefOf, readAddress } from "./address";
import { closeSheetsThen } from "./sheetHistory";

/** Opens a page at its top. Back is left to the browser, which restores the place. */
export function goTo(path: string, { replace = false } = {}): void {
  closeSheetsThen(() => {
    navigate(hrefOf(path), { replace });
    scrollTo(0, 0);
  });
}

const currentPath = () => readAddress().pathname;
const usePath = (): [string, typeof goTo] => [useLocationProperty(currentPath), goTo];

/** Keeps the page's path in the browser's address. Only this folder knows where it is kept. */
export const AppRouter = ({ children }: { children: ComponentChildren }) => (
  <Router hook={usePath} hrefs={hrefOf}>
    {children}
  </Router>
);
