import type { ComponentChildren } from "preact";

type Spot = [x: number, y: number];

const Person = ({ at: [x, y], isHollow = false }: { at: Spot; isHollow?: boolean }) => (
  <circle cx={x} cy={y} r="5" class={isHollow ? "is-hollow" : undefined} />
);

/** Draws a line that bends towards `by`, with a head at its end. */
function Arrow({ from, by = from, to }: { from: Spot; by?: Spot; to: Spot }) {
  const degrees = (Math.atan2(to[1] - by[1], to[0] - by[0]) * 180) / Math.PI;
  return (
    <g class="setup-arrow">
      <path d={`M${from.join()}Q${by.join()} ${to.join()}`} />
      <path d="M-5-4 0 0-5 4" transform={`translate(${to.join()}) rotate(${degrees})`} />
    </g>
  );
}

const Table = ({ x, word }: { x: number; word: string }) => (
  <>
    <rect x={x - 10} y="20" width="20" height="20" rx="3" />
    <text x={x} y="72">
      {word}
    </text>
  </>
);

const LOSERS_PART = (
  <>
    <Table x={17} word="down" />
    <Table x={70} word="stay" />
    <Table x={123} word="up" />
    <Person at={[70, 12]} />
    <Person at={[70, 48]} />
    <Person at={[52, 30]} isHollow />
    <Person at={[88, 30]} isHollow />
    <Arrow from={[45, 30]} to={[30, 30]} />
    <Arrow from={[95, 30]} to={[110, 30]} />
  </>
);

const ring = (count: number, across: number, down: number) =>
  Array.from({ length: count }, (_, place): Spot => {
    const angle = (2 * Math.PI * place) / count;
    return [70 + across * Math.sin(angle), 38 - down * Math.cos(angle)];
  });
const line = (from: Spot, to: Spot) => <path d={`M${from.join()}L${to.join()}`} />;
const PLAYERS = ring(8, 46, 30);
const PAIRS = ring(5, 46, 30);

const PICTURES: Record<string, ComponentChildren> = {
  "semi-partner": LOSERS_PART,
  progressive: (
    <>
      {LOSERS_PART}
      <Arrow from={[77, 51]} by={[90, 53]} to={[89, 39]} />
    </>
  ),
  partners: (
    <>
      <Table x={42} word="stay" />
      <Table x={108} word="up" />
      <Person at={[24, 30]} />
      <Person at={[60, 30]} />
      <Person at={[42, 12]} isHollow />
      <Person at={[42, 48]} isHollow />
      <Arrow from={[50, 11]} by={[75, 3]} to={[101, 13]} />
      <Arrow from={[50, 49]} by={[75, 57]} to={[101, 47]} />
    </>
  ),
  rotation: (
    <>
      {PLAYERS.slice(1).map((other) => line(PLAYERS[0]!, other))}
      {PLAYERS.map((spot, place) => (
        <Person key={place} at={spot} />
      ))}
    </>
  ),
  "round-robin": (
    <>
      {PAIRS.flatMap((pair, place) => PAIRS.slice(0, place).map((other) => line(pair, other)))}
      {PAIRS.flatMap(([x, y]) => [-5, 5].map((beside) => <Person key={x + beside} at={[x + beside, y]} />))}
    </>
  ),
};

/** Shows who stays and who goes where, or who meets whom. The words beside it say the same. */
export const MovementPicture = ({ movement }: { movement: string }) => (
  <svg class="setup-picture" viewBox="0 0 140 76" aria-hidden="true">
    {PICTURES[movement]}
  </svg>
);
