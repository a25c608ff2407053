import { options, render } from "preact";
import { App } from "./app/App";
import { reconcile } from "./storage/reconcile";
import { device } from "./transport";
import { ignoreSecondTaps } from "./ui/secondTap";
import "./styles/base.css";
import "./styles/cards.css";
import "./styles/pages.css";
import "./styles/resume.css";
import "./styles/lobby.css";
import "./styles/dialogs.css";
import "./styles/rules.css";
import "./styles/table.css";
import "./styles/felt.css";
import "./styles/seats.css";
import "./styles/trick.css";
import "./styles/controls.css";
import "./styles/result.css";
import "./styles/coach.css";
import "./styles/review.css";
import "./styles/review-board.css";
import "./styles/pad.css";
import "./styles/history.css";

// Preact would run effects after the next frame. A tap can come before that on a busy phone, and an effect that
// clears a message, drops a choice or moves the focus would then undo it.
options.requestAnimationFrame = queueMicrotask;

// public/browser-check.js takes this away from a browser that is too old.
const root = document.getElementById("app");
if (root) {
  ignoreSecondTaps();
  render(<App />, root);
  // Tickets seldom need mending, so the first page does not wait. A database that cannot be read is reported there.
  if (device)
    reconcile(device.storedGames).then(
      ({ hasChanged }) => hasChanged && render(<App key="mended" />, root),
      () => {},
    );
}
