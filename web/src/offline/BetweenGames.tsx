import { createContext, type ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "wouter-preact";
import { ROUTES } from "../routing/paths";
import { onSheetsChanged, openSheets } from "../routing/sheetHistory";
import { isStorageRefused } from "../storage/local";
import { device } from "../transport";
import { isTapKept } from "../ui/keptTap";
import { Notice } from "../ui/Notice";
import { activateUpdate, keepOffline, useOfflineStatus } from "./registration";
import { followReplacedBuild } from "./replacedBuild";
import { isAnyTabBusy, setBusy } from "./tabs";

/** These pages show no game. */
const RESTING: string[] = [ROUTES.home, ROUTES.history];

/** This takes up a new version at the player's wish, and resolves to false if a game or an entry is in the way. */
export const UpdateNow = createContext(() => Promise.resolve(false));

/**
 * Takes up a new version on the first page, while no tab is busy, at a moment when no tap can be on its way: as
 * the player arrives there, while the page is out of sight, or when they ask.
 */
export function BetweenGames({ children }: { children: ComponentChildren }) {
  const [path] = useLocation();
  const { update, wasWaiting } = useOfflineStatus();
  const [isUpdating, setUpdating] = useState(false);
  /** This has the page that is open, and what was last pressed on it. */
  const here = useRef<{ path: string; pressed?: Element }>({ path });
  if (here.current.path !== path) here.current = { path };

  function isBusy(): boolean {
    const { path, pressed } = here.current;
    const { phase, isUnsaved = false } = device?.status() ?? {};
    // A build that cannot start must be able to give way to one that can.
    const isTapWaiting = isTapKept() && phase !== "failed";
    // A phone hides the page while a file is being chosen.
    const isChoosingFile = pressed?.matches("input[type=file]") ?? false;
    const wouldLose = isUnsaved || isStorageRefused();
    return !RESTING.includes(path) || openSheets().length > 0 || isTapWaiting || isChoosingFile || wouldLose;
  }

  async function takeUp(isGoodMoment: () => boolean): Promise<boolean> {
    const isFree = () => here.current.path === ROUTES.home && !isBusy();
    setBusy(isBusy());
    // Once the new build is in charge, loading this page again is nothing to another tab.
    if (update === "waiting" && (await isAnyTabBusy())) return false;
    if (!isFree() || !isGoodMoment()) return false;
    setUpdating(true);
    if ((await activateUpdate()) && isFree()) location.reload();
    else setUpdating(false);
    return true;
  }

  useEffect(() => {
    const announce = () => setBusy(isBusy());
    const onPress = ({ target }: Event) => void (here.current.pressed = target as Element);
    for (const kind of ["pointerdown", "keydown", "click"]) addEventListener(kind, onPress, true);
    addEventListener("click", announce);
    onSheetsChanged(announce);
    device?.onStatus(announce);
    if (device) followReplacedBuild(device);
    void keepOffline();
  }, []);

  useLayoutEffect(() => {
    setBusy(isBusy());
    if (update) void takeUp(() => !here.current.pressed);
  }, [path, wasWaiting]);

  useEffect(() => {
    if (!update) return;
    const whileHidden = () => document.hidden && void takeUp(() => document.hidden);
    whileHidden();
    document.addEventListener("visibilitychange", whileHidden);
    return () => document.removeEventListener("visibilitychange", whileHidden);
  }, [update]);

  // The buttons are taken away first, so that none is shown which the reload would leave dead.
  if (isUpdating && path === ROUTES.home)
    return (
      <Notice title="Oddtrick">
        <p role="status">Starting the new version…</p>
      </Notice>
    );
  return <UpdateNow.Provider value={() => takeUp(() => true)}>{children}</UpdateNow.Provider>;
}
