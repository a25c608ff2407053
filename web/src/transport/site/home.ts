import type { Device } from "../device";
import { call } from "./call";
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
  handLinks: {
    getReview: (code) => call("get_shared_review", code),
    getLine: (code, start) => call("get_shared_line", code, start),
    practiseFrom: (code, start) => call("practise_from_shared", code, start),
  },
};

// The first page is drawn first, so that Python's download does not compete with it. There is no #app in a
// browser that public/browser-check.js has turned away.
setTimeout(() => document.getElementById("app") && status().phase !== "failed" && startServices());
