import { shortened } from "../players/names";
import type { ComparedResult, GameInfo } from "../transport/schema";
import { formatSigned } from "../ui/format";

/** Shortens the sender's name wherever a text has it. */
export const fitted = (text: string, sender: string) => text.replace(sender, () => shortened(sender, []));

interface Props {
  /** A result that is not known yet has only its name. */
  results: (Partial<ComparedResult> & { name: string })[];
  sender: string;
  game: GameInfo;
}

/** Lists what each player made of the same cards. */
export function Scores({ results, sender, game }: Props) {
  return (
    <>
      <ul class="arithmetic">
        {results.map(({ name, text, points }, place) => (
          <li key={place} class="field">
            <span>
              <b dir="auto">{fitted(name, sender)}</b>
              <small>{text}</small>
            </span>
            <strong>{typeof points === "number" ? formatSigned(points) : "…"}</strong>
          </li>
        ))}
      </ul>
      {game.sides === 2 && <p class="practice-note key">The other side’s points count as minus.</p>}
    </>
  );
}
