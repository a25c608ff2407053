import { render } from "preact";
import { useEffect, useState } from "preact/hooks";
import { getCatalogue, reasonFor } from "./api/http";
import type { Catalogue } from "./api/types";
import { preloadCards } from "./cards/CardFace";
import { Home } from "./home/Home";
import { usePath } from "./navigation";
import { Notice } from "./Notice";
import { DEFAULT_SETTINGS, SettingsContext, type Settings } from "./settings";
import { recall, remember } from "./storage";
import { TablePage } from "./table/TablePage";
import "./styles/base.css";
import "./styles/cards.css";
import "./styles/pages.css";
import "./styles/dialogs.css";
import "./styles/table.css";
import "./styles/felt.css";
import "./styles/result.css";

function Pages() {
  const table = /^\/t\/([^/]+)/.exec(usePath())?.[1];
  const [catalogue, setCatalogue] = useState<Catalogue>();
  const [problem, setProblem] = useState("");
  useEffect(function load() {
    getCatalogue().then(setCatalogue, (error: unknown) => {
      setProblem(reasonFor(error));
      setTimeout(load, 2000);
    });
  }, []);
  if (!catalogue)
    return (
      <Notice title="Oddtrick">
        <p role="status">{problem}</p>
      </Notice>
    );
  return table ? <TablePage key={table} id={table} catalogue={catalogue} /> : <Home catalogue={catalogue} />;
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
