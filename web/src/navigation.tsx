import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

export const tablePath = (table: string) => `/t/${table}`;
export const reviewPath = (review: string, hand: number) => `/r/${review}/${hand + 1}`;
export const padPath = (pad: string) => `/p/${pad}`;
export const watchPath = (pad: string) => `/w/${pad}`;
export const HISTORY_PATH = "/games";

export function goTo(path: string): void {
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

export function usePath(): string {
  const [path, setPath] = useState(location.pathname);
  useEffect(() => {
    const update = () => setPath(location.pathname);
    addEventListener("popstate", update);
    return () => removeEventListener("popstate", update);
  }, []);
  return path;
}

export function useTitle(title: string): void {
  useEffect(() => void (document.title = title), [title]);
}

export function Link(props: JSX.IntrinsicElements["a"] & { href: string }) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goTo(props.href);
  }
  return <a {...props} onClick={follow} />;
}
