import { transport } from "../../transport";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Notice";
import { useAction } from "../../ui/useAction";
import { eventFacts, eventTitle } from "./eventFacts";
import { ownEvents } from "./plan";

interface Props {
  onAdd: (names: string[]) => void;
  onClose: () => void;
}

export function EarlierEventsDialog({ onAdd, onClose }: Props) {
  const [run, problem, isBusy] = useAction();
  async function take(id: string) {
    const { entrants } = await transport.getEvent(id);
    onClose();
    onAdd(entrants.map(({ name }) => name));
  }
  return (
    <Dialog title="Last time’s names" onClose={onClose}>
      <p>Choose an evening. You can then remove anyone who has not come.</p>
      <Problem>{problem}</Problem>
      <ul class="setup-earlier">
        {ownEvents().map(([id, ticket]) => (
          <li key={id}>
            <button disabled={isBusy} onClick={() => run(() => take(id))}>
              <bdi>{eventTitle(ticket)}</bdi> <small>{eventFacts(ticket)}</small>
            </button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
