import { lossOf, type Entry } from "../listing/entries";
import { IS_STATIC_SITE } from "../platform/build";
import type { Catalogue } from "../transport/schema";
import { Confirm } from "../ui/Confirm";
import { pluralize } from "../ui/format";
import { EntryText } from "./EntryRow";
import { waitingIds } from "./export/padWork";

/** Says what forgetting deletes on the static site, where nothing else keeps a game. */
function deletion(entry: Entry): string {
  if (entry.rematchOf) return "This rematch will be deleted before you have played in it.";
  if (lossOf(entry) === "not-found")
    return "Only its result is left. It will leave your list, and your figures.";
  const lost =
    entry.kind === "pads"
      ? "This score pad will be deleted, with all its hands."
      : `This game is ${entry.ticket.finished ? "over" : "not over"}. It will be deleted with its reviews, and leave your figures.`;
  return `${lost} Only this browser has it, so once you leave this page only a saved copy can bring it back.`;
}

/** Says what forgetting gives up. Until the server has said that a game is over, it is taken to be live. */
function consequence(entry: Entry): string {
  const loss = lossOf(entry);
  if (loss === "damaged")
    return "A backup may yet mend it on the server. Without its key, you could not go back to it.";
  if (loss) return "Its key opens nothing now. It will leave your list, and your figures.";
  if (entry.rematchOf)
    return "Your seat at this rematch will no longer be offered. The others will have to let a bot play for you.";
  if (entry.kind === "pads")
    return "You will give up the key to this score pad, and can no longer add hands to it or correct them. Nor can anyone else, without a copy of the key.";
  if (entry.answer && entry.ticket.finished)
    return "This game is over. It will leave your list, and your figures.";
  const state = entry.answer
    ? "This game is not over."
    : "The server has not answered, so this game may still be going on.";
  return `${state} You will give up your seat, and cannot get it back without a copy of its key.`;
}

interface Props {
  entry: Entry;
  catalogue: Catalogue;
  /** Friends have begun a rematch, which this entry's key is the only way into. */
  hasOffer: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

export function ForgetDialog({ entry, catalogue, hasOffer, ...answers }: Props) {
  const waiting = entry.kind === "pads" ? waitingIds(entry.id).length : 0;
  return (
    <Confirm title={`Forget this ${entry.kind === "pads" ? "pad" : "game"}?`} action="Forget" {...answers}>
      <EntryText {...{ entry, catalogue }} />
      <p>{IS_STATIC_SITE ? deletion(entry) : consequence(entry)}</p>
      {hasOffer && <p>You will also give up your seat at its rematch, which has begun.</p>}
      {waiting > 0 && (
        <p>
          You will lose {pluralize(waiting, "change")} that the {IS_STATIC_SITE ? "pad" : "server"} has not
          had yet.
        </p>
      )}
    </Confirm>
  );
}
