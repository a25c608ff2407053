import type { Device } from "../device";
import { startServices } from "./servicesWorker";
import { onStatus, status, updateStatus } from "./status";
import { storedGames } from "./storedGames";

export { siteTransport as transport } from ".";

export const device: Device = {
  status,
  onStatus,
  retry: startServices,
  playWithoutSaving() {
    updateStatus({ isUnsaved: true });
    startServices();
  },
  storedGames,
};

// The first page is drawn first, so that Python's download does not compete with it.
setTimeout(() => status().phase !== "failed" && startServices());
