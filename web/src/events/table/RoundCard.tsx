import type { ReportingTable, TableRound } from "../../transport/schema";
import { pluralize } from "../../ui/format";
import { Problem } from "../../ui/Notice";
import type { Unsent } from "../live/outbox";
import { isForfeited } from "../parts/results";
import { Trumps } from "../parts/Trumps";
import { SideScores } from "./CheckDialog";
import { BLANK, playedRound, typedFrom, type Entry, type Typed } from "./entry";
import { PadButton } from "./PadButton";
import { ResultFields } from "./ResultFields";

export type UnsentResult = Extract<Unsent, { table: number }>;

interface Props {
  state: ReportingTable;
  round: TableRound;
  /** What has been typed for this round, and not sent. */
  typed?: Typed;
  /** This phone's latest entry for this round, if it is waiting or was refused. */
  unsent?: UnsentResult;
  hasSent: boolean;
  onType: (typed: Typed) => void;
  onCheck: (entry: Entry) => void;
  onCancel: () => void;
}

/** Shows one round at one table: its form, or what has become of its result. */
export function RoundCard({ state, round, typed, unsent, hasSent, onType, onCheck, onCancel }: Props) {
  const played = playedRound(round);
  const { result } = round.seating;
  const isWaiting = unsent && !unsent.refusal;
  const shown =
    typed ?? (unsent?.refusal ? typedFrom(unsent.result) : result || isWaiting ? undefined : BLANK);
  const isInPlay = round.round === state.round;
  return (
    <section class="paper phone-round" aria-labelledby="round">
      <header>
        <h2 id="round">{round.title}</h2>
        {isInPlay && <Trumps trumps={round.trumps} />}
      </header>
      <div role="status">
        {isWaiting ? (
          <>
            <SideScores {...played} scores={unsent.result.scores} bostons={unsent.result.bostons ?? []} />
            <p class="callout">
              <b>Waiting to be sent.</b> It is kept on this phone, and goes by itself while this page is open.
            </p>
          </>
        ) : (
          result && (
            <>
              {isForfeited(round.seating) ? <p>{result.text}.</p> : <SideScores {...played} {...result} />}
              {round.is_disputed ? (
                <p class="callout">
                  <b>Two different results were entered.</b> This first one stands until the organiser
                  chooses. Please speak to them.
                </p>
              ) : (
                <p class="phone-sent">✓ {hasSent && !shown && "Sent. "}The organiser has this result.</p>
              )}
              {isInPlay && <p>Waiting for {pluralize(state.awaited, "other table")}.</p>}
            </>
          )
        )}
      </div>
      <Problem>{unsent?.refusal ? `Not accepted: ${unsent.refusal}` : ""}</Problem>
      {shown && (
        <>
          {result && <h3>A different result for {round.name.toLowerCase()}</h3>}
          <ResultFields
            form={state.form}
            takesTies={round.takes_ties}
            typed={shown}
            {...{ played, onType, onCheck }}
          />
        </>
      )}
      {shown && !result && <PadButton {...{ state, round }} />}
      {(result || isWaiting) && (
        <div class="phone-actions">
          <button onClick={shown ? onCancel : () => onType(BLANK)}>
            {shown ? "Leave it as it is" : "That result is wrong"}
          </button>
        </div>
      )}
    </section>
  );
}
