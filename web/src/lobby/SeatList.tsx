import { useEffect } from "preact/hooks";
import { useSheet } from "../routing/useSheet";
import { Confirm } from "../ui/Confirm";
import { capitalize, formatList } from "../ui/format";
import { Problem } from "../ui/Notice";
import type { Seating } from "./useSeating";

interface Offer {
  label: string;
  onPress: () => void;
  isPrimary?: boolean;
}

/** Lists the seats, with partners together, and beside each seat what the viewer can do about it. */
export function SeatList({ seating, onSit }: { seating: Seating; onSit: (seat: number) => void }) {
  const { state, players } = seating;
  // The question keeps the version at which it was asked, so that it never frees someone who sat down since.
  const [question, setQuestion] = useSheet<`${number} ${number}`>("free-seat");
  const [askedSeat = -1, askedAt] = question?.split(" ").map(Number) ?? [];
  const isAsking = Boolean(state.seats[askedSeat]?.name);
  const close = () => setQuestion(undefined);
  useEffect(() => void (isAsking || close()), [isAsking, question]);

  function offers(seat: number): Offer[] {
    const { kind, taken } = state.seats[seat]!;
    const { isHost, mayStart } = seating;
    const isSeated = state.seat !== null;
    const askToFree = () => setQuestion(`${seat} ${state.version}`);
    if (seat === state.seat) return [{ label: "Leave", onPress: askToFree }];
    const isBot = kind !== "human";
    const mayMove = isSeated && (!taken || isBot || state.seat === state.host);
    return [
      seating.maySit(seat) && { label: "Sit here", onPress: () => onSit(seat), isPrimary: true },
      mayMove && { label: taken ? "Swap seats" : "Move here", onPress: () => seating.moveTo(seat) },
      mayStart && !taken && { label: "Add a bot", onPress: () => seating.addBot(seat) },
      isHost && isBot && { label: "Remove the bot", onPress: () => seating.free(seat) },
      isHost && taken && !isBot && { label: "Free the seat", onPress: askToFree },
    ].filter((offer) => offer !== false);
  }

  const seats = state.seats.map((_, seat) => seat);
  const hasPartners = players.game.sides < seats.length;
  const groups = hasPartners
    ? [...players.sides].sort().map((side) => seats.filter((seat) => players.sideOf(seat) === side))
    : [seats];
  return (
    <div class="seat-list">
      {groups.map((group, i) => (
        <div key={i} class="seat-group">
          <h3>
            {hasPartners
              ? `${players.marker(group[0]!)} Partners: seats ${formatList(group.map((seat) => String(seat + 1)))}`
              : "Each plays alone"}
          </h3>
          <ul class="seats">
            {group.map((seat) => (
              <SeatRow key={seat} seating={seating} seat={seat} offers={offers(seat)} />
            ))}
          </ul>
        </div>
      ))}
      {isAsking &&
        (askedSeat === state.seat ? (
          <Confirm
            title="Leave the table?"
            action="Leave"
            onConfirm={() => seating.leave(askedSeat)}
            onClose={close}
          >
            <p>Anyone with the link can then take your seat. You can sit again while a seat is empty.</p>
          </Confirm>
        ) : (
          <Confirm
            title="Free this seat?"
            action="Free the seat"
            onConfirm={() => seating.free(askedSeat, askedAt)}
            onClose={close}
          >
            <p>
              {players.name(askedSeat)} will lose the seat and be told so. They can sit again while one is
              empty.
            </p>
          </Confirm>
        ))}
    </div>
  );
}

function SeatRow({ seating, seat, offers }: { seating: Seating; seat: number; offers: Offer[] }) {
  const { state, players } = seating;
  return (
    <li class="field">
      <span>
        <b>
          <bdi>{state.seats[seat]!.taken ? players.label(seat) : "Empty seat"}</bdi>
          {seat === state.seat && " · you"}
        </b>
        <small>{describe(seating, seat)}</small>
      </span>
      <div class="offers">
        {offers.map(({ label, onPress, isPrimary }) => (
          <button
            key={label}
            class={isPrimary ? "primary" : undefined}
            aria-label={seat === state.seat ? undefined : `${label}: seat ${seat + 1}`}
            disabled={seating.isBusy}
            onClick={onPress}
          >
            {label}
          </button>
        ))}
      </div>
      <Problem>{seating.problemAt(seat)}</Problem>
    </li>
  );
}

function describe({ state, players, empty }: Seating, seat: number): string {
  const partner = players.partnerOf(seat);
  const { kind, taken, present } = state.seats[seat]!;
  const parts = [`Seat ${seat + 1}`];
  if (kind !== "human") parts.push(`${capitalize(kind)} bot`);
  if (seat === state.host) parts.push("Host");
  if (taken && !present && seat !== state.seat) parts.push("Away");
  if (partner !== undefined && partner === state.seat) parts.push("Your partner");
  else if (partner !== undefined && !empty.includes(partner))
    parts.push(`Partner of ${players.name(partner)}`);
  return parts.join(" · ");
}
