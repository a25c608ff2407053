import { useState } from "preact/hooks";
import { NameInput } from "../players/NameField";
import { fullAddress } from "../routing/address";
import { useSheet } from "../routing/useSheet";
import { useDraft } from "../storage/drafts";
import { savePlayed } from "../storage/playedDeals";
import { playerName, savePlayerName } from "../storage/preferences";
import "../styles/daily.css";
import { transport } from "../transport";
import type { HandToSend } from "../transport/daily";
import type { Occupant } from "../transport/schema";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { PassOn } from "./PassOn";
import { useAnswer } from "./useAnswer";
import { useFriendLink } from "./useFriendLink";

interface Props {
  source: Pick<HandToSend, "source" | "id" | "hand">;
  seats: Occupant[];
  /** The viewer's own seat. Anyone else chooses one, and the link has the name of whoever played there. */
  seat: number | null;
  /** The link goes back to a friend who has played these cards. */
  isReply?: boolean;
}

/** Shows the link with which a friend plays a finished hand from the same seat. */
export function SendHand({ source, seats, seat: own, isReply }: Props) {
  const firstNamed = seats.findIndex(({ name }) => name);
  const [chosen, setChosen] = useDraft(`send.${source.id}`, Math.max(0, firstNamed));
  const [typed, setTyped] = useState(playerName);
  const seat = own ?? chosen;
  const name = own === null ? (seats[seat]!.name ?? seats[seat]!.label) : typed.trim() || undefined;
  const { answer, problem } = useAnswer(async () => {
    const hand = await transport.getCodeToSend({ ...source, seat, name });
    if (own !== null) savePlayed(hand);
    return hand;
  }, [source.hand, seat, name].join());
  const linkTo = useFriendLink();
  const path = `/d/${answer?.code}`;
  function rename(text: string) {
    setTyped(text);
    savePlayerName(text.trim());
  }
  return (
    <div class="send-hand">
      <p>
        {isReply
          ? "Send your friend this link. In the browser where they played, it shows both results at once."
          : "Your friend plays these cards against bots, then sees both results. Until then the link shows no card."}
      </p>
      {own === null ? (
        <label class="field">
          <b>The seat of</b>
          <select value={seat} onChange={({ currentTarget }) => setChosen(Number(currentTarget.value))}>
            {seats.map((each, number) => (
              <option key={number} value={number}>
                {each.label}
              </option>
            ))}
          </select>
        </label>
      ) : (
        <NameInput value={typed} onInput={rename} />
      )}
      <PassOn
        text={answer ? (linkTo(path) ?? fullAddress(path)) : ""}
        label={isReply ? "Link to your result" : "Link to play this hand"}
      />
      <Problem>{problem}</Problem>
      {answer && !linkTo(path) && (
        <p class="callout">Only this computer can reach this Oddtrick, so the link opens only here.</p>
      )}
    </div>
  );
}

export function SendButton(props: Props) {
  const [sheet, setSheet] = useSheet<"open">(props.isReply ? "reply" : "send");
  return (
    <>
      <button onClick={() => setSheet("open")}>
        {props.isReply ? "Send your result back" : "Send to a friend"}
      </button>
      {sheet && (
        <Dialog title={props.isReply ? "Send your result" : "Send this hand"} onClose={() => setSheet()}>
          <SendHand {...props} />
        </Dialog>
      )}
    </>
  );
}
