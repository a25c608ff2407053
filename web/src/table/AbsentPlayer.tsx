import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { handIsOver } from "../games/scene";
import { Sentence } from "../games/Sentence";
import type { Players } from "../players/players";
import { useDraft } from "../storage/drafts";
import { transport } from "../transport";
import type { State } from "../transport/schema";
import { pluralize } from "../ui/format";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";

/**
 * Returns the one thing to say about an absence, with its button, or `false`. The viewer's own comes first.
 * Someone else's waits until `isCurrent`, when the screen has caught up with the turn that is stalled.
 */
export function useAbsence(latest: State, players: Players, isCurrent: boolean, token?: string) {
  const own = latest.seat === null ? undefined : latest.seats[latest.seat];
  const missed = own?.missed_moves ?? 0;
  const [noted, setNoted] = useDraft(`missed.${latest.id}`, 0);
  useEffect(() => void (missed || setNoted(0)), [missed]);
  if (!own) return false;

  const botPlayed = `A bot made ${pluralize(missed, "move")} for you.`;
  const comeBack = async () => {
    const { seats, seat } = await transport.comeBack(latest.id, token);
    setNoted(seats[seat!]!.missed_moves);
  };
  if (own.stand_in && !latest.is_over) {
    const text = missed ? botPlayed : "A bot has your seat.";
    return <Absence key="replaced" text={text} label="Take my seat back" act={comeBack} />;
  }
  if (own.is_idle && players.people.length > 1)
    return <Absence key="idle" text="The others are waiting." label="I’m here" act={comeBack} />;
  const seat = isCurrent ? absentSeat(latest) : undefined;
  if (seat !== undefined) {
    const text = `${players.name(seat)} ${latest.seats[seat]!.is_idle ? "seems" : "is"} away.`;
    const act = () => transport.seatStandIn(latest.id, seat, token);
    return (
      <Absence
        key={seat}
        text={<Sentence players={players} text={text} />}
        label="Let a bot sit in"
        act={act}
      />
    );
  }
  const note = () => Promise.resolve(setNoted(missed));
  return missed > noted && <Absence key="back" text={botPlayed} label="OK" act={note} />;
}

/** Finds a person whom the table is waiting for, and who has been away long enough for a bot to sit in. */
function absentSeat({ seats, seat: me, turn, view }: State): number | undefined {
  const isAwaited = (seat: number) => (handIsOver(view) ? !seats[seat]?.ready : seat === turn);
  const seat = seats.findIndex(({ may_stand_in }, seat) => may_stand_in && seat !== me && isAwaited(seat));
  return seat < 0 ? undefined : seat;
}

interface AbsenceProps {
  text: ComponentChildren;
  label: string;
  act: () => Promise<unknown>;
}

function Absence({ text, label, act }: AbsenceProps) {
  const [run, problem, isBusy] = useAction();
  return (
    <div class="absence">
      <p role="status">{text}</p>
      <button class="primary" disabled={isBusy} onClick={() => run(act)}>
        {label}
      </button>
      <Problem>{problem}</Problem>
    </div>
  );
}
