import { useLayoutEffect, useRef, useState, type Dispatch, type StateUpdater } from "preact/hooks";
import { readAddress, replaceAddress } from "./address";
import { tidyPath } from "./paths";

// Safari refuses a page that changes its address more than 100 times in 30 seconds, as a dragged slider would.
const PAUSE_MS = 400;

/** Holds a place within a page, from 0, in the address, so that a reload, Back and a copied link keep it. */
export function useAddressNumber(name: string, most: number): [number, Dispatch<StateUpdater<number>>] {
  function read() {
    const given = Number(tidyPath(readAddress().searchParams.get(name) ?? ""));
    return Number.isInteger(given) ? Math.min(most, Math.max(0, given)) : 0;
  }
  const [value, setValue] = useState(read);
  const writtenAt = useRef(-Infinity);

  // On the static site, a link to another place in the same page does not load the page again.
  useLayoutEffect(() => {
    const { pathname } = readAddress();
    const follow = () => readAddress().pathname === pathname && setValue(read());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  useLayoutEffect(() => {
    const address = readAddress();
    if (value) address.searchParams.set(name, String(value));
    else address.searchParams.delete(name);
    if (address.href === readAddress().href) return;
    function write() {
      if (address.pathname !== readAddress().pathname) return;
      writtenAt.current = performance.now();
      replaceAddress(address);
    }
    const wait = writtenAt.current + PAUSE_MS - performance.now();
    if (wait <= 0) return write();
    const timer = setTimeout(write, wait);
    return () => clearTimeout(timer);
  }, [value]);
  return [value, setValue];
}
