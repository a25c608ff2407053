import { useLayoutEffect, useRef } from "preact/hooks";
import { Link } from "wouter-preact";
import { ROUTES } from "../../routing/paths";
import { goTo } from "../../routing/router";
import { useSheet } from "../../routing/useSheet";
import { useTitle } from "../../routing/useTitle";
import { useDraft } from "../../storage/drafts";
import { saveEventTicket } from "../../storage/eventTickets";
import "../../styles/events/setup.css";
import { transport } from "../../transport";
import type { Catalogue, EventKind, EventPreview, NewEvent } from "../../transport/schema";
import { Outage, Problem } from "../../ui/Notice";
import { deskPath } from "../paths";
import { KindStep } from "./KindStep";
import { NamesStep } from "./NamesStep";
import { firstChoices, type Choose } from "./plan";
import { TablesStep } from "./TablesStep";
import { useAnswer } from "./useAnswer";
import { useNames } from "./useNames";

const STEPS = ["What kind of evening?", "Who is playing?", "Ready to start?"];

export function SetupPage({ catalogue }: { catalogue: Catalogue }) {
  const { last, outage, refusal } = useAnswer(null, () => transport.getEventKinds());
  const [choices, setChoices] = useDraft("event-setup.choices", firstChoices());
  const list = useNames();
  // A later step is held as a sheet is, so Back returns to the one before, and starting leaves none behind.
  const [namesStep, setNamesStep] = useSheet<"open">("event names");
  const [tablesStep, setTablesStep] = useSheet<"open">("event tables");
  const offered = last?.answer;
  const kind = offered?.kinds.find(
    (each) => each.game === choices.game && each.movement === choices.movement,
  );
  const game = catalogue.games.find(({ name }) => name === kind?.game);
  const step = !kind || !namesStep ? 0 : tablesStep ? 2 : 1;
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle("Set up a drive or a tournament");
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [step]);

  // Forward can lead to a later step of an evening that has been started since.
  useLayoutEffect(() => {
    if (offered && !kind) setNamesStep(undefined);
    // Back may have been pressed while the names were being checked.
    if (!namesStep) setTablesStep(undefined);
  }, [offered, kind, namesStep, tablesStep]);

  const choose: Choose = (changes) => setChoices((was) => ({ ...was, ...changes }));
  function chooseKind(chosen: EventKind) {
    if (chosen === kind) return;
    choose({ game: chosen.game, movement: chosen.movement, rounds: undefined, playoff: undefined });
  }

  async function start(plan: NewEvent, preview: EventPreview) {
    const { id, token } = await transport.createEvent({ ...plan, seed: preview.seed });
    const { game, movement, day, entrants } = plan;
    const [title, stage] = [plan.title?.trim() || preview.title, preview.first_round.title];
    saveEventTicket(id, { token, title, day, game, movement, stage, entrants: entrants.length });
    list.discard();
    setChoices(firstChoices());
    goTo(deskPath(id), { replace: true });
  }

  return (
    <div class="page event-setup">
      <header class="masthead">
        <div>
          <h1 ref={heading} tabIndex={-1}>
            {STEPS[step]}
          </h1>
          <p>
            Step {step + 1} of {STEPS.length}
            {step > 0 && ` · ${game?.title} · ${kind?.title}`}
          </p>
        </div>
        {step ? (
          <button class="quiet" onClick={() => (step === 2 ? setTablesStep : setNamesStep)(undefined)}>
            Back
          </button>
        ) : (
          <Link class="button quiet" href={ROUTES.events}>
            Back
          </Link>
        )}
      </header>
      <Outage>{outage}</Outage>
      <Problem>{refusal}</Problem>
      <main>
        {!offered ? null : !kind || !game || step === 0 ? (
          <KindStep
            {...{ catalogue, choices, choose }}
            kinds={offered.kinds}
            onChosen={(chosen) => {
              chooseKind(chosen);
              setNamesStep("open");
            }}
          />
        ) : step === 1 ? (
          <NamesStep {...{ offered, kind, list }} onKind={chooseKind} onDone={() => setTablesStep("open")} />
        ) : (
          <TablesStep {...{ offered, kind, game, choices, choose, start }} names={list.names} />
        )}
      </main>
    </div>
  );
}
