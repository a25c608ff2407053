import { useEffect, useState } from "preact/hooks";

/** Chromium sends this when the page can be installed. Its prompt can be shown once. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallOffer | undefined;
let onOffer = () => {};

function setOffer(next?: InstallOffer): void {
  offer = next;
  onOffer();
}

// The offer comes once for each load, whichever page is open.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault(); // or a phone's own banner would cover the player's cards
  setOffer(event as InstallOffer);
});
addEventListener("appinstalled", () => setOffer(undefined));

/** Only Apple's browsers have `standalone`, and a Mac's has no touch screen. */
const isInIosBrowser = () =>
  (navigator as { standalone?: boolean }).standalone === false && navigator.maxTouchPoints > 0;

/** Offers to install the app where the browser can be asked to, and says how on an iPhone, where it cannot. */
export function Install() {
  const [shown, setShown] = useState(offer);
  useEffect(() => {
    (onOffer = () => setShown(offer))();
    return () => (onOffer = () => {});
  }, []);
  function install() {
    void offer?.prompt().finally(() => offer || onOffer());
    offer = undefined;
  }
  if (shown)
    return (
      <button class="quiet" onClick={install}>
        Install Oddtrick
      </button>
    );
  return isInIosBrowser() ? (
    <p>
      To install Oddtrick, tap Share, then Add to Home Screen. The app starts with no games: in Your games,
      save a copy here and bring it in there.
    </p>
  ) : null;
}
