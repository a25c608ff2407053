import { Link, useLocation } from "wouter-preact";
import { saveReturnAddress } from "../../pad/returnAddress";
import { padPath } from "../../routing/paths";
import { phoneMemory, rememberRoundPad } from "../../storage/eventPhone";
import { padTickets, savePadTicket } from "../../storage/tickets";
import { transport } from "../../transport";
import type { ReportingTable, TableRound } from "../../transport/schema";
import { Problem } from "../../ui/Notice";
import { useAction } from "../../ui/useAction";
import { reportPath } from "../paths";
import { playedRound, seatsOf } from "./entry";

/** Begins an ordinary score pad for a round, or leads back to the one that this phone has begun. */
export function PadButton({ state, round }: { state: ReportingTable; round: TableRound }) {
  const [run, problem, isBusy] = useAction();
  const [, navigate] = useLocation();
  const played = playedRound(round);
  const [begun] =
    Object.entries(phoneMemory(state.id).pads).find(
      ([pad, each]) => padTickets()[pad] && seatsOf(each) === seatsOf(played),
    ) ?? [];

  async function begin() {
    const { id, token } = await transport.createPad({ game: state.game, ...round.pad });
    const trumps = round.trumps.map((trump) => (trump === "none" ? "no trumps" : trump)).join(", ");
    savePadTicket(id, { token });
    rememberRoundPad(state.id, id, played);
    saveReturnAddress(id, {
      path: reportPath(state.id, state.table),
      name: `Table ${state.table + 1}`,
      purpose: round.name + (round.trumps.length > 1 ? ` · Trumps: ${trumps}` : ""),
      mayEndEarly: !state.form.total_tricks,
    });
    navigate(padPath(id));
  }

  return (
    <div class="phone-actions">
      {begun ? (
        <Link class="button" href={padPath(begun)}>
          Back to the score pad
        </Link>
      ) : (
        <button disabled={isBusy} onClick={() => run(begin)}>
          Keep score on a pad
        </button>
      )}
      <Problem>{problem}</Problem>
    </div>
  );
}
