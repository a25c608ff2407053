import { useLayoutEffect, useState } from "preact/hooks";
import { device } from "../transport";
import type { DeviceStatus } from "../transport/device";

/** Follows the state of Python and of storage on the static site. A server's client has none. */
export function useDeviceStatus(): DeviceStatus | undefined {
  const [, setShown] = useState(device?.status());
  useLayoutEffect(() => device?.onStatus(() => setShown(device?.status())), []);
  return device?.status();
}
