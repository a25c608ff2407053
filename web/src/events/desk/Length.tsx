import { pluralize } from "../../ui/format";
import { Setting } from "./Setting";
import type { Desk } from "./useDesk";

/** Lets the organiser finish early or play on, as far as the event still allows. */
export function RoundCount({ desk }: { desk: Desk }) {
  const { round, rounds, playoff } = desk.state;
  const [fewest, most] = desk.organiser.round_choices;
  if (fewest === undefined || most === undefined || fewest >= most) return null;
  const lasting = (count: number) => ({ kind: "rounds", count }) as const;
  const asked = (count: number) => `Play ${pluralize(count, "round")} in all.`;
  const button = (label: string, count: number) => (
    <button
      disabled={count < fewest || count > most || count === rounds}
      onClick={() => desk.act(lasting(count), asked(count))}
    >
      {label}
    </button>
  );
  const isInPlay = round < rounds;
  return (
    <>
      <h3>{isInPlay ? "Finish early or play on" : "Play on"}</h3>
      <div class="desk-buttons">
        {isInPlay && button("Finish after this round", round + 1)}
        {isInPlay && button("Finish now", round)}
        {button("Add a round", rounds + 1)}
      </div>
      {isInPlay && (
        <small>
          {round < fewest
            ? "A round that has a result, like the first round, must be played out."
            : `Finishing now leaves out round ${round + 1}.`}
          {playoff > 0 && " The play-off still follows."}
        </small>
      )}
      <Setting
        desk={desk}
        label="Number of rounds"
        value={rounds}
        range={[fewest, most]}
        change={(text) => [lasting(Number(text)), asked(Number(text))]}
      />
    </>
  );
}

export function PlayOff({ desk }: { desk: Desk }) {
  const { playoff, current } = desk.state;
  const choices = desk.organiser.playoff_choices;
  if (!choices.length) return null;
  const choose = (count: number) =>
    desk.act({ kind: "playoff", count }, count ? `A play-off among the best ${count}.` : "No play-off.");
  return (
    <>
      <h3>Play-off</h3>
      <p>The best pairs can play off after the last round, best against worst.</p>
      <div class="desk-buttons" role="group" aria-label="Play-off">
        {choices.map((count) => (
          <button
            key={count}
            aria-pressed={count === playoff}
            onClick={() => count === playoff || choose(count)}
          >
            {count ? `The best ${count}` : "No play-off"}
          </button>
        ))}
      </div>
      {current?.is_playoff && (
        <button onClick={() => choose(playoff)}>Draw it again from the standings</button>
      )}
    </>
  );
}
