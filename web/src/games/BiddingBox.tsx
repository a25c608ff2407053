import { useEffect, useRef } from "preact/hooks";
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
  // The box goes with the call, so it cannot wait for the next position to drop its level.
  const hasCalled = useRef(false);
  useEffect(() => () => void (hasCalled.current && setChosen(undefined)), []);
  // A bid that is too low is sent as well, so that the rules say why.
  function call(move: string) {
    hasCalled.current = moves.includes(move);
    play(move);
  }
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
            onClick={() => call("pass")}
          >
            Pass
          </button>
        )}
        {level !== undefined &&
          Object.entries(BID_KINDS).map(([kind, word], i) => {
            const bid = `${level} ${kind}`;
            const isLegal = moves.includes(bid);
            return (
              <button
                key={kind}
                class="primary"
                data-move={isLegal ? bid : undefined}
                data-hinted={hintedMove === bid || undefined}
                data-first={(!mayPass && !i) || undefined}
                aria-disabled={!isLegal}
                style={isLegal ? undefined : { opacity: 0.4 }}
                onClick={() => call(bid)}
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
