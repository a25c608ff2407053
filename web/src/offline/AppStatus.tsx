import { useContext, useState } from "preact/hooks";
import { IS_STATIC_SITE } from "../platform/build";
import "../styles/offline.css";
import { UpdateNow } from "./BetweenGames";
import { Install } from "./Install";
import { useOfflineStatus, type OfflineStatus } from "./registration";

const FILES: Record<OfflineStatus["files"], string> = {
  unknown: "",
  saving: "Getting ready to play offline…",
  kept: "Ready to play offline.",
  failed: "Not yet ready to play offline. That needs a connection, and some free space.",
};

/** For someone who is about to go where there is no network. */
export function OfflineReadiness() {
  return <p aria-live="polite">{FILES[useOfflineStatus().files]}</p>;
}

/** Says quietly whether the site works offline, and offers a new version and installing. */
export function AppStatus() {
  const { files, update } = useOfflineStatus();
  const updateNow = useContext(UpdateNow);
  const [isHeldUp, setHeldUp] = useState(false);
  return (
    <div class="app-status" data-offline={files} data-update={update}>
      <p aria-live="polite">
        {IS_STATIC_SITE && FILES[files]} {update && "A new version is ready."}
      </p>
      {update && (
        <button class="quiet" onClick={() => void updateNow().then((isDone) => setHeldUp(!isDone))}>
          Update now
        </button>
      )}
      <Install />
      {update && isHeldUp && (
        <p role="alert">It will wait until no tab has a game open, or anything that is not saved.</p>
      )}
    </div>
  );
}
