import { handIsOver } from "../games/scene";
import type { Players } from "../players/players";
import { transport } from "../transport";
import type { State } from "../transport/schema";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";

/** Finds a person whom the table is waiting for, and who has been away long enough for a bot to sit in. */
export function absentSeat({ seats, seat: me, turn, view }: State): number | undefined {
  const isAwaited = (seat: number) => (handIsOver(view) ? !seats[seat]?.ready : seat === turn);
  const seat = seats.findIndex(({ may_stand_in }, seat) => may_stand_in && seat !== me && isAwaited(seat));
  return seat < 0 || me === null ? undefined : seat;
}

export function AbsentPlayer({
  table,
  seat,
  players,
  token,
}: {
  table: string;
  seat: number;
  players: Players;
  token?: string;
}) {
  const [run, problem] = useAction();
  return (
    <div class="absence">
      <p role="status">{players.name(seat)} is away.</p>
      <button class="primary" onClick={() => run(() => transport.seatStandIn(table, seat, token))}>
        Let a bot sit in
      </button>
      <Problem>{problem}</Problem>
    </div>
  );
}
