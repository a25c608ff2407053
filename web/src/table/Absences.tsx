import { seatStandIn } from "../api/http";
import type { State } from "../api/types";
import { Problem } from "../Notice";
import { useAction } from "../useAction";
import type { Players } from "./players";

/** Offers a bot for each person who has been away long enough. */
export function Absences({ state, players, token }: { state: State; players: Players; token?: string }) {
  const [run, problem] = useAction();
  const absent = players.clockwise.filter((seat) => seat !== state.seat && state.seats[seat]?.may_stand_in);
  return (
    <div class="absences" aria-live="polite">
      {token &&
        !state.is_over &&
        absent.map((seat) => (
          <div key={seat} class="panel">
            <p>
              <bdi>{players.name(seat)}</bdi> is away.
            </p>
            <button class="primary" onClick={() => run(() => seatStandIn(state.id, seat, token))}>
              Let a bot sit in
            </button>
            <Problem>{problem}</Problem>
          </div>
        ))}
    </div>
  );
}
