import { Link } from "wouter-preact";
import { IS_STATIC_SITE } from "../../platform/build";
import { hrefOf } from "../../routing/address";
import { ROUTES } from "../../routing/paths";
import { useAddressNumber, writeNumber } from "../../routing/useAddressNumber";
import { useTitle } from "../../routing/useTitle";
import { Problem } from "../../ui/Notice";
import { hallPath, paperPath } from "../paths";
import { DeskDialogs } from "./DeskDialogs";
import { Disputes } from "./Disputes";
import { MessageBar } from "./MessageBar";
import { PeoplePanel } from "./PeoplePanel";
import { RoundPanel } from "./RoundPanel";
import { SettingsPanel } from "./SettingsPanel";
import { StandingsPanel } from "./StandingsPanel";
import { NotSaved, Steps } from "./Steps";
import { useDesk, type Followed } from "./useDesk";

const TABS = ["Results", "People", "Standings", "Settings"] as const;

export function DeskScreen({ warning, ...followed }: Followed & { warning: string }) {
  const desk = useDesk(followed);
  const { id, title, game_title, movement_title, standings } = desk.state;
  const [place = 0, setPlace] = useAddressNumber("tab");
  const tab = TABS[place] ?? "Results";
  useTitle(`Organiser · ${title}`);

  function show(wanted: number) {
    // Results always open at the round in play.
    if (tab !== "Results") writeNumber("round", undefined);
    setPlace(wanted || undefined);
  }

  /** A window, unlike a tab, can be dragged to a projector. If it is refused, the link opens a tab. */
  function openHall(event: Event) {
    if (open(hrefOf(hallPath(id)), `hall-${id}`, "popup,width=1100,height=700")) event.preventDefault();
  }

  return (
    <div class="page desk">
      <header>
        <div>
          <h1 dir="auto">{title}</h1>
          <small>
            {game_title} · {movement_title}
          </small>
        </div>
        <Link href={ROUTES.events}>All events</Link>
        <nav aria-label="Other pages">
          <a href={hrefOf(hallPath(id))} target="_blank" rel="noreferrer" onClick={openHall}>
            Hall screen
          </a>
          <Link href={paperPath(id)}>Print and save</Link>
          {!IS_STATIC_SITE && (
            <button class="quiet" onClick={() => desk.open("players")}>
              Players' link
            </button>
          )}
        </nav>
      </header>
      <Problem>{warning}</Problem>
      <nav class="desk-tabs" aria-label="Parts of this page">
        {TABS.map((each, index) => (
          <button key={each} aria-current={each === tab} onClick={() => show(index)}>
            {each}
          </button>
        ))}
      </nav>
      <main>
        {tab === "Results" && <RoundPanel desk={desk} />}
        {tab === "People" && <PeoplePanel desk={desk} />}
        {tab === "Standings" && standings && <StandingsPanel desk={desk} standings={standings} />}
        {tab === "Settings" && <SettingsPanel desk={desk} />}
        <div class="desk-aside">
          <Disputes desk={desk} />
          <NotSaved desk={desk} />
          <Steps desk={desk} />
        </div>
      </main>
      <MessageBar desk={desk} />
      {desk.sheet && <DeskDialogs key={desk.sheet} desk={desk} sheet={desk.sheet} />}
    </div>
  );
}
