import { useEffect } from "preact/hooks";
import { preloadCards } from "../cards/CardFace";
import { DeviceNotice } from "../device/DeviceNotice";
import { DialogMessage } from "../device/FaultMessage";
import { GlossaryContext } from "../glossary/GlossaryText";
import { BetweenGames } from "../offline/BetweenGames";
import { PadOutbox } from "../pad/PadOutbox";
import { IS_STATIC_SITE } from "../platform/build";
import { AppRouter } from "../routing/router";
import { SettingsProvider, useSettings } from "../settings/settings";
import { DialogNotice } from "../ui/Dialog";
import { Notice } from "../ui/Notice";
import { Pages } from "./Pages";
import { useCatalogue } from "./useCatalogue";
import { useUnsentResults } from "./useUnsentResults";

export const App = () => (
  <SettingsProvider>
    <AppRouter>
      <PadOutbox />
      <BetweenGames>
        {IS_STATIC_SITE ? (
          <DialogNotice.Provider value={DialogMessage}>
            <Content />
            <DeviceNotice />
          </DialogNotice.Provider>
        ) : (
          <Content />
        )}
      </BetweenGames>
    </AppRouter>
  </SettingsProvider>
);

function Content() {
  const { catalogue, problem } = useCatalogue();
  useUnsentResults();
  const { fourColour } = useSettings();
  useEffect(() => {
    preloadCards(fourColour);
    document.body.classList.toggle("four-colour", fourColour);
  }, [fourColour]);
  if (!catalogue)
    return (
      <Notice title="Oddtrick">
        <p role="status">{problem}</p>
      </Notice>
    );
  return (
    <GlossaryContext.Provider value={catalogue.terms}>
      <Pages catalogue={catalogue} outage={problem} />
    </GlossaryContext.Provider>
  );
}
