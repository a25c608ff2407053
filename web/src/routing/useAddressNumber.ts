import { useLayoutEffect, useRef, useState, type Dispatch, type StateUpdater } from "preact/hooks";
import { readAddress, replaceAddress } from "./address";

// Safari refuses a page that changes its address more than 100 times in 30 seconds, as a dragged slider would.
const PAUSE_MS = 400;

/** A place is `undefined` until one has been chosen. */
type Place = number | undefined;

/** Returns a count in the address's query, if it has one. Punctuation from the sentence around a link is dropped. */
export function numberInAddress(name: string, href?: string): Place {
  const digits = /^(\d{1,9})\D*$/.exec(readAddress(href).searchParams.get(name) ?? "")?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Writes a count in the address's query at once, or takes it out. */
export function writeNumber(name: string, value: Place): void {
  const address = readAddress();
  if (value !== undefined) address.searchParams.set(name, String(value));
  else address.searchParams.delete(name);
  replaceAddress(address);
}

/** Holds a place within a page, from 0, in the address, so that a reload, Back and a copied link keep it. */
export function useAddressNumber(name: string): [Place, Dispatch<StateUpdater<Place>>] {
  const read = () => numberInAddress(name);
  const [value, setValue] = useState(read);
  const writtenAt = useRef(-Infinity);

  // On the static site, a link to another place in the same page does not load the page again.
  useLayoutEffect(() => {
    const { pathname } = readAddress();
    function follow({ oldURL, newURL }: HashChangeEvent) {
      const hasChanged = numberInAddress(name, oldURL) !== numberInAddress(name, newURL);
      if (hasChanged && readAddress().pathname === pathname) setValue(read());
    }
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  useLayoutEffect(() => {
    const { pathname, searchParams } = readAddress();
    if (searchParams.get(name) === (value?.toString() ?? null)) return;
    function write() {
      if (readAddress().pathname !== pathname) return;
      writtenAt.current = performance.now();
      writeNumber(name, value);
    }
    const wait = writtenAt.current + PAUSE_MS - performance.now();
    if (wait <= 0) return write();
    const timer = setTimeout(write, wait);
    return () => clearTimeout(timer);
  }, [value]);
  return [value, setValue];
}
