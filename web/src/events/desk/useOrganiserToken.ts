import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { takeFragment } from "../../routing/fragment";
import { tidyPath } from "../../routing/paths";
import { useDraft } from "../../storage/drafts";
import { eventTickets, saveEventTicket } from "../../storage/eventTickets";
import { transport } from "../../transport";
import { errorMessage, failedWith } from "../../transport/errors";
import { retryAfterMs, retryDelay } from "../../transport/retry";
import { outageFrom } from "../live/useLive";
import { ORGANISER_KEY } from "../paths";

const WRONG_LINK = "That is not the organiser's link for this event. Check that you have all of it.";

/** Returns this browser's token for an event. One that comes in a link is checked before it is kept. */
export function useOrganiserToken(id: string) {
  // The link leaves the address at once, so a reload with no signal must find it here.
  const [offered, setOffered] = useDraft<string | undefined>(`desk.${id}.link`, undefined);
  const [{ outage, refusal }, setTrouble] = useState({ outage: "", refusal: "" });

  useLayoutEffect(() => {
    function take() {
      const given = takeFragment(ORGANISER_KEY);
      if (given !== undefined) setOffered(encodeURIComponent(tidyPath(given)));
    }
    take();
    addEventListener("hashchange", take);
    return () => removeEventListener("hashchange", take);
  }, []);

  useEffect(() => {
    if (!offered) return;
    let isWanted = true;
    function settle(refusal: string) {
      setTrouble({ outage: "", refusal });
      setOffered(undefined);
    }
    async function check(token: string, failures: number) {
      try {
        await transport.getEvent(id, token);
        saveEventTicket(id, { token });
        if (isWanted) settle("");
      } catch (error) {
        if (!isWanted) return;
        if (failedWith(error, "wrong-token", "rejected")) return settle(WRONG_LINK);
        if (failedWith(error, "not-found", "damaged")) return settle(errorMessage(error));
        setTrouble({ outage: outageFrom(error), refusal: "" });
        setTimeout(() => void check(token, failures + 1), retryDelay(failures, retryAfterMs(error)));
      }
    }
    void check(offered, 0);
    return () => void (isWanted = false);
  }, [offered]);

  return { token: eventTickets()[id]?.token, isChecking: Boolean(offered), outage, refusal };
}
