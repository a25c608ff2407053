import { render } from "preact";
import { App } from "./app/App";
import "./styles/base.css";
import "./styles/cards.css";
import "./styles/pages.css";
import "./styles/dialogs.css";
import "./styles/table.css";
import "./styles/felt.css";
import "./styles/seats.css";
import "./styles/trick.css";
import "./styles/controls.css";
import "./styles/result.css";
import "./styles/coach.css";
import "./styles/review.css";
import "./styles/pad.css";
import "./styles/history.css";

render(<App />, document.getElementById("app")!);
