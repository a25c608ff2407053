import { ROUTES } from "../../routing/paths";
import { eventTickets } from "../../storage/eventTickets";
import "../../styles/events/season.css";
import { transport } from "../../transport";
import { Problem } from "../../ui/Notice";
import { PrintButton, PrintPage } from "../paper/PrintPage";
import { SaveButton } from "../paper/SaveButton";
import { useAnswer } from "../setup/useAnswer";
import { useSeasonChoice } from "./choice";
import { EveningList } from "./EveningList";
import { SameNames } from "./SameNames";
import { SeasonTable } from "./SeasonTable";

const UNTITLED = "The season’s table";

export function SeasonPage() {
  const [choice, change] = useSeasonChoice();
  const tickets = eventTickets();
  const evenings = Object.entries(tickets)
    .filter(([id]) => choice.evenings.includes(id))
    .sort(([, a], [, b]) => a.began - b.began)
    .map(([id, { token }]) => ({ id, token }));
  const best = choice.best < evenings.length ? choice.best : 0;
  const asked = { evenings, best: best || null, same: choice.same };
  const { last, refusal, isFresh, outage } = useAnswer(asked, async () =>
    evenings.length ? transport.getSeason(asked) : undefined,
  );
  const answer = refusal || !evenings.length ? undefined : last?.answer;
  const season = answer?.rows.length ? answer : undefined;
  return (
    <PrintPage
      title="A season"
      subtitle="Add up several evenings, name by name."
      back={[ROUTES.events, "Your events"]}
      outage={outage}
    >
      <EveningList {...{ tickets, change }} ticked={choice.evenings} leftOut={answer?.left_out ?? []} />
      {evenings.length > 0 && (
        <section class="paper event-print-options" aria-label="The table">
          <Problem>{refusal}</Problem>
          {answer && !season && <p>The evenings that are ticked have no results to add up yet.</p>}
          <label class="field">
            <span>Title</span>
            <input
              maxLength={80}
              placeholder={UNTITLED}
              value={choice.title}
              onInput={({ currentTarget: { value } }) => change(() => ({ title: value }))}
            />
          </label>
          <label class="field">
            <span>Which evenings count?</span>
            <select
              value={best}
              onChange={({ currentTarget: { value } }) => change(() => ({ best: Number(value) }))}
            >
              {evenings.map((_, count) => (
                <option key={count} value={count}>
                  {count ? `Each one’s best ${count}` : "All of them"}
                </option>
              ))}
            </select>
          </label>
          <SameNames rows={season?.rows ?? []} same={choice.same} change={change} />
          {season && (
            <div class="event-print-buttons">
              <PrintButton isReady={isFresh} />
              <SaveButton write={() => transport.getSeasonCsv(asked)}>Save for a spreadsheet</SaveButton>
            </div>
          )}
        </section>
      )}
      {season && <SeasonTable title={choice.title.trim() || UNTITLED} {...{ season, isFresh }} />}
    </PrintPage>
  );
}
