import type { DeviceStatus } from "../device";

let current: DeviceStatus = {
  phase: "downloading",
  progress: 0,
  hasRestarted: false,
  isUnsaved: false,
  downloadProblem: "",
};
const listeners = new Set<() => void>();

export const status = () => current;

export function onStatus(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function updateStatus(changes: Partial<DeviceStatus>): void {
  current = { ...current, ...changes };
  [...listeners].forEach((listener) => listener());
}
