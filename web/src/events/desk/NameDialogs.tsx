import { useLayoutEffect, useRef } from "preact/hooks";
import { useDraft } from "../../storage/drafts";
import { Dialog } from "../../ui/Dialog";
import { Problem } from "../../ui/Notice";
import { NOW_MAY_MOVE, type PersonProps } from "./PersonDialog";
import type { Action, Desk } from "./useDesk";
import { useSending } from "./useSending";

export function JoinDialog({ desk }: { desk: Desk }) {
  const join = { kind: "join" } as const;
  const later: Choice = ["Join after this round", { ...join, next_round: true }];
  const { may_wait } = desk.organiser;
  return (
    <NameDialog desk={desk} title="A late arrival" choices={may_wait ? [["Join now", join], later] : [later]}>
      {may_wait ? NOW_MAY_MOVE : "This round has begun, so they sit it out."}
    </NameDialog>
  );
}

export const SubstituteDialog = ({ desk, person: { entrant, name } }: PersonProps) => (
  <NameDialog
    desk={desk}
    title={`A substitute for ${name}`}
    initial={desk.state.is_for_pairs ? name : ""}
    choices={[["Take the place", { kind: "substitute", entrant }]]}
  >
    {desk.state.is_for_pairs
      ? "Change the name of whoever is replaced, and leave their partner’s. The pair keeps its score."
      : "The substitute takes over the seat, and the score so far."}
  </NameDialog>
);

export const RenameDialog = ({ desk, person: { entrant, name } }: PersonProps) => (
  <NameDialog
    desk={desk}
    title={`Rename ${name}`}
    initial={name}
    choices={[["Save the name", { kind: "rename", entrant }]]}
  >
    This mends the name in every round.
  </NameDialog>
);

type Choice = [label: string, action: Action];

interface Props {
  desk: Desk;
  title: string;
  initial?: string;
  /** Each is a button that sends the name. Enter presses the first. */
  choices: Choice[];
  children: string;
}

function NameDialog({ desk, title, initial = "", choices, children }: Props) {
  const [typed, setTyped] = useDraft<string | undefined>(`desk.${desk.state.id}.${desk.sheet}`, undefined);
  const [send, problem, isBusy] = useSending(desk, () => (setTyped(undefined), desk.close()));
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const name = typed ?? initial;
  return (
    <Dialog title={title} onClose={desk.close}>
      <form class="desk-form" onSubmit={(event) => event.preventDefault()}>
        <label>
          Name
          <input
            ref={field}
            dir="auto"
            autocomplete="off"
            autocapitalize="words"
            value={name}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <Problem>{problem}</Problem>
        <small>{children}</small>
        <div class="desk-buttons">
          {choices.map(([label, action], index) => (
            <button
              key={label}
              class={index ? "" : "primary"}
              disabled={isBusy || !name.trim() || name === initial}
              onClick={() => send({ ...action, name }, `${title}: ${name}.`)}
            >
              {label}
            </button>
          ))}
        </div>
      </form>
    </Dialog>
  );
}
