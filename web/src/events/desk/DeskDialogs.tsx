import { eventPath } from "../../routing/paths";
import { Invite } from "../../sharing/Invite";
import { Dialog } from "../../ui/Dialog";
import { deskPath, ORGANISER_KEY } from "../paths";
import { CorrectDialog } from "./CorrectDialog";
import { ReseatDialog } from "./Disputes";
import { JoinDialog, RenameDialog, SubstituteDialog } from "./NameDialogs";
import { PenaltyDialog } from "./PenaltyDialog";
import { PersonDialog } from "./PersonDialog";
import { FixDialog, SwapDialog } from "./SeatDialogs";
import type { Desk, SheetKind } from "./useDesk";

const ABOUT_A_PERSON = {
  person: PersonDialog,
  penalty: PenaltyDialog,
  substitute: SubstituteDialog,
  rename: RenameDialog,
  swap: SwapDialog,
  fix: FixDialog,
};

/** Shows the dialog that is open. */
export function DeskDialogs({ desk, sheet }: { desk: Desk; sheet: string }) {
  const [kind, ...rest] = sheet.split(" ") as [SheetKind, ...string[]];
  const numbers = rest.map(Number);
  const [first = 0, second = 0] = numbers;
  const { id, entrants } = desk.state;
  switch (kind) {
    case "correct":
      return <CorrectDialog desk={desk} round={first} table={second} />;
    case "reseat":
      return <ReseatDialog desk={desk} numbers={numbers} />;
    case "join":
      return <JoinDialog desk={desk} />;
    case "players":
      return (
        <Dialog title="The players' link" onClose={desk.close}>
          <p>With it, anyone can look up their table and their card. It changes nothing.</p>
          <Invite path={eventPath(id)} what="event" online={!desk.outage} />
        </Dialog>
      );
    case "organiser":
      return (
        <Dialog title="The organiser's link" onClose={desk.close}>
          <p class="callout">
            <b>This link gives full control</b> of results, people and penalties, and cannot be taken back.
            Open it on your other device, and keep it from the players.
          </p>
          <Invite
            path={`${deskPath(id)}#${ORGANISER_KEY}=${desk.token}`}
            what="event"
            online={!desk.outage}
          />
        </Dialog>
      );
    default: {
      const [About, person] = [ABOUT_A_PERSON[kind], entrants[first]];
      return person ? <About desk={desk} person={person} /> : null;
    }
  }
}
