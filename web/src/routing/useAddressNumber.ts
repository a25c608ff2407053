import { useLayoutEffect, useRef, useState, type Dispatch, type StateUpdater } from "preact/hooks";
import { readAddress, replaceAddress } from "./address";

// Safari refuses a page that changes its address more than 100 times in 30 seconds, as a dragged slider would.
const PAUSE_MS = 400;

/** A place is `undefined` until one has been chosen. */
type Place = number | undefined;

/** Returns a count in the address's query, if it has one. Punctuation from the sentence around a link is dropped. */
export function numberInAddress(name: string): Place {
  const digits = /^(\d{1,9})\D*$/.exec(readAddress().searchParams.get(name) ?? "")?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Holds a place within a page, from 0, in the address, so that a reload, Back and a copied link keep it. */
export function useAddressNumber(name: string): [Place, Dispatch<StateUpdater<Place>>] {
  const read = () => numberInAddress(name);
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
    const { pathname, searchParams } = readAddress();
    if (searchParams.get(name) === (value?.toString() ?? null)) return;
    function write() {
      const address = readAddress();
      if (address.pathname !== pathname) return;
      if (value !== undefined) address.searchParams.set(name, String(value));
      else address.searchParams.delete(name);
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
