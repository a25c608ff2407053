const SYMBOLS: Record<string, string> = { hearts: "♥", diamonds: "♦", spades: "♠", clubs: "♣" };

/** Shows the trump of each hand of a round, by its symbol and its word. */
export function Trumps({ trumps }: { trumps: string[] }) {
  return (
    <span class="event-trumps">
      {trumps.map((trump, hand) => (
        <span key={hand} data-trump={trump}>
          {hand > 0 && ", "}
          {/* The selector keeps a phone from drawing the suit as an emoji. */}
          {SYMBOLS[trump] && <b aria-hidden="true">{SYMBOLS[trump]}&#xFE0E; </b>}
          {SYMBOLS[trump] ? trump[0]!.toUpperCase() + trump.slice(1) : "No trumps"}
        </span>
      ))}
    </span>
  );
}
