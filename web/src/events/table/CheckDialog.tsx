import type { ReportingTable } from "../../transport/schema";
import { Dialog } from "../../ui/Dialog";
import { hasSameNumbers, scoreText, type Entry } from "./entry";

interface Props {
  entry: Entry;
  state: ReportingTable;
  onSend: () => void;
  /** The entry turned out to be the last round's, which is in already. */
  onAbandon: () => void;
  onClose: () => void;
}

/** Shows a result in words before it is sent, with anything that should give the sender pause. */
export function CheckDialog({ entry, state: { current, previous }, onSend, onAbandon, onClose }: Props) {
  const recorded = [current, previous].find((each) => each?.round === entry.round)?.seating.result;
  const differs =
    recorded &&
    [...recorded.scores, ...recorded.bostons].join() !== [...entry.scores, ...entry.bostons].join();
  const last = previous?.round === entry.round - 1 && !recorded ? previous.seating.result : null;
  // Another phone may have ended the round just before this one was picked up.
  const mayBeLast = last && hasSameNumbers(last.scores, entry.scores);
  return (
    <Dialog title="Is this right?" onClose={onClose}>
      <div class="phone-check">
        <h3>
          {entry.name}, table {entry.table + 1}
        </h3>
        <SideScores {...entry} />
        {recorded && (
          <p class="callout">
            {differs
              ? `The organiser already has ${recorded.text}. That stands until they choose between the two.`
              : "The organiser already has this result. Sending it again does no harm."}
          </p>
        )}
        {mayBeLast && (
          <p class="callout">
            <b>{previous!.name} is already in, with these two numbers:</b> {last.text}. Have you played
            another round since?
          </p>
        )}
      </div>
      <div class="dialog-foot answers">
        {mayBeLast ? (
          <>
            <button onClick={onSend}>Yes, send it</button>
            <button class="primary" onClick={onAbandon}>
              No, do not send
            </button>
          </>
        ) : (
          <>
            <button onClick={onClose}>Change it</button>
            <button class="primary" onClick={onSend}>
              Send
            </button>
          </>
        )}
      </div>
    </Dialog>
  );
}

export const SideScores = ({ sides, scores, bostons }: Pick<Entry, "sides" | "scores" | "bostons">) => (
  <ul class="phone-result">
    {sides.map((name, side) => (
      <li key={side}>
        <bdi>{name}</bdi> <b>{scoreText(scores[side]!, bostons[side])}</b>
      </li>
    ))}
  </ul>
);
