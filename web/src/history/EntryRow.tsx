import { Link } from "wouter-preact";
import { linkTo, lossOf, type Entry } from "../listing/entries";
import { formatWhen, joinFacts, scoreLine, sortOf, standing, titleOf, whoPlayed } from "../listing/wording";
import { reviewLastHand } from "../review/openReview";
import { transport } from "../transport";
import type { Catalogue } from "../transport/schema";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { waitingIds } from "./export/padWork";

interface Props {
  entry: Entry;
  catalogue: Catalogue;
  isForgotten: boolean;
  /** Why it could not be forgotten, or brought back. */
  refusal: string;
  onForget: () => void;
  onUndo: () => void;
}

/** Shows one table or pad. Once forgotten it keeps its height, so that no other row comes under the finger. */
export function EntryRow({ entry, catalogue, isForgotten, refusal, onForget, onUndo }: Props) {
  const [run, problem, isBusy] = useAction();
  const { kind, id, ticket, rematchOf } = entry;
  const loss = lossOf(entry);
  const canOpen = !loss || loss === "wrong-token";
  const isLive = !loss && !ticket.finished;
  const hasHands = !loss && Boolean(ticket.about?.hands);
  const download =
    kind === "pads" ? transport.padCsvDownload(id, waitingIds(id).length) : transport.recordDownload(id);
  return (
    <li class={isForgotten ? "forgotten" : undefined}>
      <div class="particulars">
        <EntryText {...{ entry, catalogue }} />
        {isForgotten && <p role="status">Forgotten by this browser.</p>}
      </div>
      <div class="actions">
        {canOpen && (
          <Link class={`button ${isLive ? "primary" : ""}`} {...linkTo(entry)}>
            {rematchOf ? "Join" : isLive ? "Resume" : "Open"}
          </Link>
        )}
        {hasHands && kind === "tables" && (
          <button disabled={isBusy} onClick={() => run(() => reviewLastHand({ id, seat: ticket.seat ?? 0 }))}>
            Review
          </button>
        )}
        {hasHands && (
          <a class="button" {...download} download>
            Download
          </a>
        )}
        <button class="quiet forget" onClick={isForgotten ? onUndo : onForget}>
          {isForgotten ? "Undo" : "Forget"}
        </button>
      </div>
      <Problem>{refusal || problem}</Problem>
    </li>
  );
}

/** Says what an entry is, who played and when, and how it stands. */
export function EntryText({ entry, catalogue }: { entry: Entry; catalogue: Catalogue }) {
  const { about, record, began, finished } = entry.ticket;
  const sort =
    sortOf(entry) || (record && `against ${record.against === "human" ? "people" : record.against}`);
  const isUnderWay = about && !finished && !about.isInLobby && !lossOf(entry);
  return (
    <p class="entry">
      <b>{titleOf(entry, catalogue)}</b>
      {sort && `, ${sort}`}
      <small>{joinFacts(whoPlayed(entry), entry.rematchOf ? "Begun without you" : formatWhen(began))}</small>
      <small class={lossOf(entry) && "lost"}>
        {joinFacts(isUnderWay && "Unfinished", standing(entry), scoreLine(entry)) || "Not loaded yet"}
      </small>
    </p>
  );
}
