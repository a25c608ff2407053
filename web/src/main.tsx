import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { askedWait, getCatalogue, reasonFor } from "./api/http";
import { retryDelay } from "./api/retrying";
import type { Catalogue } from "./api/types";
import { preloadCards } from "./cards/CardFace";
import { TermsContext } from "./coach/Explained";
import { HistoryPage } from "./history/HistoryPage";
import { Home } from "./home/Home";
import { HISTORY_PATH, usePath } from "./navigation";
import { Notice } from "./Notice";
import { PadPage } from "./pad/PadPage";
import { ReviewPage } from "./review/ReviewPage";
import { DEFAULT_SETTINGS, SettingsContext, type Settings } from "./settings";
import { recall, remember } from "./storage";
import { TablePage } from "./table/TablePage";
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

function Pages() {
  const path = usePath();
  const table = /^\/t\/([^/]+)/.exec(path)?.[1];
  const [, review, hand] = /^\/r\/([^/]+)\/([^/]+)/.exec(path) ?? [];
  const [, padLink, pad] = /^\/([pw])\/([^/]+)/.exec(path) ?? [];
  const [catalogue, setCatalogue] = useState<Catalogue>();
  const [problem, setProblem] = useState("");
  useEffect(function load(failures = 0) {
    getCatalogue().then(setCatalogue, (error: unknown) => {
      setProblem(reasonFor(error));
      setTimeout(() => load(failures + 1), retryDelay(failures, askedWait(error)));
    });
  }, []);
  if (!catalogue)
    return (
      <Notice title="Oddtrick">
        <p role="status">{problem}</p>
      </Notice>
    );
  return (
    <TermsContext.Provider value={catalogue.terms}>
      {table ? (
        <TablePage key={table} id={table} catalogue={catalogue} />
      ) : review ? (
        <ReviewPage key={path} id={review} hand={Number(hand) - 1} catalogue={catalogue} />
      ) : pad ? (
        <PadPage key={path} id={pad} isWatching={padLink === "w"} catalogue={catalogue} />
      ) : path === HISTORY_PATH ? (
        <HistoryPage catalogue={catalogue} />
      ) : (
        <Home catalogue={catalogue} />
      )}
    </TermsContext.Provider>
  );
}

function App() {
  const [settings, setSettings] = useState(() => recall("settings", DEFAULT_SETTINGS));
  useEffect(() => preloadCards(settings.fourColour), [settings.fourColour]);
  useEffect(() => void document.body.classList.toggle("four-colour", settings.fourColour), [settings]);
  function change(changes: Partial<Settings>) {
    setSettings({ ...settings, ...changes });
    remember("settings", { ...settings, ...changes });
  }
  return (
    <SettingsContext.Provider value={{ ...settings, change }}>
      <Pages />
    </SettingsContext.Provider>
  );
}

render(<App />, document.getElementById("app")!);
