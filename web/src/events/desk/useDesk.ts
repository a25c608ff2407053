import { useRef } from "preact/hooks";
import { useSheet } from "../../routing/useSheet";
import { useDraft } from "../../storage/drafts";
import type { EventState, NewEventAction, OrganiserState, RoundState } from "../../transport/schema";
import { queueAction, useOutbox, type Unsent } from "../live/outbox";
import type { useEvent } from "../live/useEvent";
import { outcomeOf, type Outcome } from "./outcome";

export type Action = Omit<NewEventAction, "id">;
export type UnsentAction = Unsent & { action: NewEventAction };

export interface Followed {
  token: string;
  live: ReturnType<typeof useEvent>;
  state: EventState;
  organiser: OrganiserState;
}

/** A sheet is one of the page's dialogs, with the numbers of whom or what it is about. */
export type SheetKind =
  | "correct"
  | "reseat"
  | "join"
  | "person"
  | "penalty"
  | "substitute"
  | "rename"
  | "swap"
  | "fix"
  | "players"
  | "organiser";

export type Desk = ReturnType<typeof useDesk>;

/** Gathers what every part of the organiser's page needs: the event, the way to act on it, and the dialogs. */
export function useDesk({ token, live, state, organiser }: Followed) {
  const [outcome, setOutcome] = useDraft<Outcome | undefined>(`desk.${state.id}.outcome`, undefined);
  const [sheet, setSheet] = useSheet<string>("desk");
  /** This is the event as it was before the action whose answer comes next. */
  const before = useRef(state);
  /** Each round is kept as it was last seen, so that it can be shown with no wait and no signal. */
  const seenRounds = useRef(new Map<number, RoundState>()).current;
  if (state.current) seenRounds.set(state.round, state.current);

  const outbox = useOutbox(state.id, {
    onEvent(after, answered) {
      const { kind } = (answered as UnsentAction).action;
      if (kind !== "clock") setOutcome(outcomeOf(kind, answered.text, before.current, after));
      live.receive((before.current = after));
    },
  });
  const unsent = outbox.unsent.filter((each): each is UnsentAction => each.table === undefined);
  const waiting = unsent.filter(({ refusal }) => !refusal);

  /** Queues an action and returns its id. A key that is pressed twice queues it once. */
  function act(action: Action, text: string): string {
    const last = waiting.at(-1);
    if (!last) before.current = state;
    else if (JSON.stringify({ ...action, id: last.id }) === JSON.stringify(last.action)) return last.id;
    return queueAction(state.id, token, action, text);
  }

  return {
    ...{ token, state, organiser, seenRounds, unsent, waiting, act, sheet },
    outcome: outcome?.round === state.round ? outcome : undefined,
    heardAt: live.heardAt,
    outage: outbox.outage || live.outage,
    noun: state.is_for_pairs ? "pair" : "player",
    dismissOutcome: () => setOutcome(undefined),
    open: (kind: SheetKind, ...numbers: number[]) => setSheet([kind, ...numbers].join(" ")),
    close: () => setSheet(undefined),
  };
}
