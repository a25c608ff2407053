import { useLayoutEffect, useRef, useState, type Dispatch, type StateUpdater } from "preact/hooks";

// Safari refuses a page that changes its address more than 100 times in 30 seconds, as a dragged slider would.
const PAUSE_MS = 400;

/** Holds a place within a page, from 0, in the address, so that a reload, Back and a copied link keep it. */
export function useAddressNumber(name: string, most: number): [number, Dispatch<StateUpdater<number>>] {
  const [value, setValue] = useState(() => {
    const given = Number(new URLSearchParams(location.search).get(name));
    return Number.isInteger(given) ? Math.min(most, Math.max(0, given)) : 0;
  });
  const writtenAt = useRef(-Infinity);
  useLayoutEffect(() => {
    const address = new URL(location.href);
    if (value) address.searchParams.set(name, String(value));
    else address.searchParams.delete(name);
    if (address.href === location.href) return;
    function write() {
      if (address.pathname !== location.pathname) return;
      writtenAt.current = performance.now();
      history.replaceState(history.state, "", address);
    }
    const wait = writtenAt.current + PAUSE_MS - performance.now();
    if (wait <= 0) return write();
    const timer = setTimeout(write, wait);
    return () => clearTimeout(timer);
  }, [value]);
  return [value, setValue];
}
