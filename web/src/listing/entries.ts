import { IS_STATIC_SITE } from "../platform/build";
import { padPath, tablePath } from "../routing/paths";
import { saveTicket, ticketsOf, type Ticket, type TicketKind } from "../storage/tickets";
import type { FailureKind } from "../transport/errors";

/** These are the answers that mean that a ticket opens nothing. */
export const LOSSES = ["not-found", "damaged", "wrong-token"] as const satisfies FailureKind[];
export type Loss = (typeof LOSSES)[number];

/** An entry is one table or pad in a list of this browser's games. */
export interface Entry {
  kind: TicketKind;
  id: string;
  ticket: Ticket;
  /** What the server has said since the list was opened. */
  answer?: "found" | Loss;
  /** For a rematch that is only on offer, and has no stored ticket yet, the table that it follows. */
  rematchOf?: string;
}

/** Lists all that this browser has a key to. */
export const storedEntries = (): Entry[] =>
  (["tables", "pads"] as const).flatMap((kind) =>
    Object.entries(ticketsOf(kind)).flatMap(([id, ticket]) => (ticket?.token ? [{ kind, id, ticket }] : [])),
  );

/** Returns the rematch that follows a table, unless this browser holds it already or does not want it. */
export function rematchOffer({ id, ticket, rematchOf }: Entry, held: Set<string>): Entry | undefined {
  const { token, seat, about, hidesRematch } = ticket;
  if (rematchOf || hidesRematch || !about?.rematch || held.has(about.rematch)) return undefined;
  const fresh = { game: about.game, people: about.people, scores: [], hands: 0 };
  return { kind: "tables", id: about.rematch, rematchOf: id, ticket: { token, seat, about: fresh } };
}

export function lossOf({ answer, ticket }: Entry): Loss | undefined {
  // The static site's page looks in its own database as it starts, and need not wait for Python to say so.
  if (!answer && IS_STATIC_SITE && ticket.isLost) return "not-found";
  return answer === "found" ? undefined : answer;
}

/** Returns the attributes of a link to an entry. Following the offer of a rematch is what stores its key. */
export function linkTo({ kind, id, ticket, rematchOf }: Entry): { href: string; onClick?: () => void } {
  if (kind === "pads") return { href: padPath(id) };
  return { href: tablePath(id), onClick: rematchOf ? () => saveTicket(id, ticket) : undefined };
}

/** Says whether a table adds to its owner's figures. A challenge does not, nor a seat that a bot played throughout. */
export const isCounted = ({ about, record, challenge }: Ticket) =>
  !challenge && Boolean(record?.hasPlayed || about?.isPractice);
