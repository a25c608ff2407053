import { useLayoutEffect } from "preact/hooks";
import { readAddress, replaceAddress } from "./address";

/** Writes a value, once there is one, in the query of this page's address. */
export function useAddressText(name: string, value: string | undefined): void {
  useLayoutEffect(() => {
    if (value === undefined) return;
    const { pathname } = readAddress();
    function write() {
      const address = readAddress();
      if (address.pathname !== pathname || address.searchParams.get(name) === value) return;
      address.searchParams.set(name, value!);
      replaceAddress(address);
    }
    write();
    // Closing a sheet goes back to the address as it was when the sheet opened.
    addEventListener("popstate", write);
    return () => removeEventListener("popstate", write);
  }, [value]);
}
