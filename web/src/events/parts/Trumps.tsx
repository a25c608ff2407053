const SYMBOLS: Record<string, string> = { hearts: "♥", diamonds: "♦", spades: "♠", clubs: "♣" };
const wordFor = (trump: string) => (SYMBOLS[trump] ? trump[0]!.toUpperCase() + trump.slice(1) : "No trumps");

/** Shows the trump of each hand of a round, by its symbol and, unless there is no room, its word. */
export function Trumps({ trumps, symbolsOnly }: { trumps: string[]; symbolsOnly?: boolean }) {
  return (
    <span class="event-trumps">
      {trumps.map((trump, hand) => (
        <span key={hand} data-trump={trump}>
          {hand > 0 && (symbolsOnly ? " " : ", ")}
          {/* The selector keeps a phone from drawing the suit as an emoji. */}
          {SYMBOLS[trump] && <b aria-hidden={!symbolsOnly}>{SYMBOLS[trump]}&#xFE0E; </b>}
          {symbolsOnly ? !SYMBOLS[trump] && "NT" : wordFor(trump)}
        </span>
      ))}
    </span>
  );
}
