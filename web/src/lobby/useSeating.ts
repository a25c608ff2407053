import { useState } from "preact/hooks";
import { Players } from "../players/players";
import { preferredLevel } from "../players/seating";
import { useDraft } from "../storage/drafts";
import { playerName } from "../storage/preferences";
import { ticketFor } from "../storage/tickets";
import { transport } from "../transport";
import { randomId } from "../transport/randomId";
import type { Catalogue, GameInfo, State } from "../transport/schema";
import { useAction } from "../ui/useAction";
import type { SeatKey } from "./useSeatKey";

/** A place is where a request was made, and so where its refusal is shown: at a seat, or under them all. */
type Place = number | "table";

export type Seating = ReturnType<typeof useSeating>;

/** Gives what the viewer may do about the seats, and does it, one request at a time. */
export function useSeating(state: State, game: GameInfo, catalogue: Catalogue, seatKey: SeatKey) {
  const [run, problem, isRunning] = useAction();
  const [place, setPlace] = useState<Place>("table");
  const [answeredAt, setAnsweredAt] = useState(0);
  const [level, setLevel] = useDraft(`bots.${state.id}`, preferredLevel(game, catalogue));
  const { id, version } = state;
  const { hostToken, joinId } = ticketFor(id);
  const key = hostToken ?? seatKey.token;
  const isMaker = hostToken !== undefined;
  const empty = state.seats.flatMap((seat, number) => (seat.taken ? [] : [number]));

  function ask(at: Place, request: () => Promise<State | void>) {
    run(async () => {
      const answer = await request().finally(() => setPlace(at));
      if (answer) setAnsweredAt(answer.version);
    });
  }

  async function seatBots(seats: number[]) {
    let answer = state;
    for (const seat of seats) answer = await transport.seatBot(id, seat, { level }, key);
    return answer;
  }

  /** Tells whether a seat looks like the one that this browser asked for, but whose key never arrived. */
  function isUnclaimed(seat: number): boolean {
    const { name, present } = state.seats[seat]!;
    return joinId !== undefined && name === playerName() && !present;
  }

  return {
    state,
    players: new Players(game, state.seats, state.seat),
    empty,
    isMaker,
    isHost: isMaker || (state.seat !== null && state.seat === state.host),
    mayStart: isMaker || state.may_start,
    maySit: (seat: number) => state.seat === null && (empty.includes(seat) || isUnclaimed(seat)),
    /** The buttons stay disabled until the live feed has shown what the last of them did. */
    isBusy: isRunning || version < answeredAt,
    problemAt: (at: Place) => (at === place ? problem : ""),
    level,
    setLevel,
    sit: (seat: number) => ask(seat, () => seatKey.sit(seat, playerName())),
    leave: (seat: number) => ask(seat, seatKey.leave),
    moveTo: (seat: number) =>
      ask(seat, () => transport.changeSeat(id, { id: randomId(), seat, version }, seatKey.token)),
    free: (seat: number, asSeenAt = version) =>
      ask(seat, () => transport.freeSeat(id, seat, { version: asSeenAt }, key)),
    addBot: (seat: number) => ask(seat, () => seatBots([seat])),
    fillWithBots: () => ask("table", () => seatBots(empty)),
    start: () => ask("table", () => transport.startGame(id, { version }, key)),
  };
}
