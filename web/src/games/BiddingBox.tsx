import { useEffect } from "preact/hooks";
import type { Scene } from "./scene";
import { useTurnDraft } from "./useTurnDraft";

export const BID_KINDS = { high: "uptown", low: "downtown", nt: "no trump" };
export const shortBid = (bid: string) => bid.replace("nt", "NT");

/**
 * Asks for a level and then a kind, because two small rows fit a phone and a button for each bid would not.
 */
export function BiddingBox({ scene: { state, moves, play, hintedMove } }: { scene: Scene }) {
  const levels = [...new Set(moves.filter((move) => move !== "pass").map((bid) => parseInt(bid)))];
  const [chosen, setChosen] = useTurnDraft<number | undefined>(state, "level", undefined);
  const level = chosen ?? levels[0];
  const hintedLevel = parseInt(hintedMove ?? "");
  // A level that the player has chosen stays, and the hint then points at its own.
  useEffect(() => void (hintedLevel && chosen === undefined && setChosen(hintedLevel)), [hintedLevel]);
  const mayPass = moves.includes("pass");
  return (
    <div class="panel bidding" role="group" aria-label="Bidding box">
      {levels.length > 1 && (
        <div class="levels" role="group" aria-label="Level">
          {levels.map((each) => (
            <button
              key={each}
              aria-label={`Level ${each}`}
              aria-pressed={each === level}
              data-hinted={(each === hintedLevel && each !== level) || undefined}
              onClick={() => setChosen(each)}
            >
              {each}
            </button>
          ))}
        </div>
      )}
      <div class="kinds">
        {mayPass && (
          <button
            data-move="pass"
            data-hinted={hintedMove === "pass" || undefined}
            data-first
            onClick={() => play("pass")}
          >
            Pass
          </button>
        )}
        {level !== undefined &&
          Object.entries(BID_KINDS).map(([kind, word], i) => {
            const bid = `${level} ${kind}`;
            return (
              <button
                key={kind}
                class="primary"
                data-move={bid}
                data-hinted={hintedMove === bid || undefined}
                data-first={(!mayPass && !i) || undefined}
                disabled={!moves.includes(bid)}
                onClick={() => play(bid)}
              >
                {shortBid(bid)}
                <small>{word}</small>
              </button>
            );
          })}
      </div>
    </div>
  );
}
