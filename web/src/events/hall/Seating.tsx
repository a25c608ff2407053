import { useMemo } from "preact/hooks";
import type { Participant, RoundState } from "../../transport/schema";
import { sideName } from "../parts/names";
import { isForfeited } from "../parts/results";
import { FittedPages } from "./FittedPages";
import { widthFor } from "./wording";

interface Props {
  round: RoundState;
  turn: number;
}

const ARROWS: Record<string, string> = { up: "↑", down: "↓" };
/** Two columns of this width fit beside the standings, so that ten tables take one page. */
const WIDEST_TABLE_EM = 18.5;
const ALPHABET = new Intl.Collator("en", { numeric: true });

const everyone = ({ tables, resting }: RoundState) => [
  ...tables.flatMap(({ sides }) => sides.flat()),
  ...resting,
];

/** This changes with the seats, but not with a score, so a result costs no measuring. */
const shapeOf = (round: RoundState) =>
  round.tables.map(isForfeited).join() +
  round.ring_change +
  everyone(round).reduce((all, { name, way }) => `${all}\n${name} ${way}`, "");

const Name = ({ who: { name, way } }: { who: Participant }) => (
  <>
    <bdi>{name}</bdi>
    {way && ARROWS[way] && <i title={`Goes ${way}`}>&#8288;{ARROWS[way]}</i>}
  </>
);

const Side = ({ side: [first, partner] }: { side: Participant[] }) => (
  <>
    <Name who={first!} />{" "}
    {partner && (
      <span class="hall-partner">
        &amp;&nbsp;
        <Name who={partner} />
      </span>
    )}
  </>
);

const heading = (title: string, { tables, ring_change }: RoundState) => (
  <h2>
    {title}{" "}
    {tables[0]?.sides[0]![0]!.way && <small>{ring_change || "Losers go ↑ up or ↓ down a table"}</small>}
  </h2>
);

/** Lists the tables with both their sides, and then those who rest. */
export function ByTable({ round, turn }: Props) {
  const { tables, resting } = round;
  const columnEm = Math.min(
    5 + widthFor(tables.flatMap(({ sides }) => sides.map(sideName))),
    WIDEST_TABLE_EM,
  );
  return (
    <FittedPages
      class="hall-seating paper"
      title="Tables"
      heading={heading("Tables", round)}
      shape={shapeOf(round)}
      {...{ turn, columnEm }}
    >
      <ul class="hall-tables">
        {tables.map(({ table, sides, result }) => (
          <li key={table} data-is-in={Boolean(result)}>
            <b>
              {table + 1}
              <span>{result && <span title="The result is in">✓</span>}</span>
            </b>
            <p>
              <Side side={sides[0]!} /> {result?.forfeits[0] && <i>(left: no game)</i>}
              <br />
              <i>v</i>&nbsp;
              <Side side={sides[1]!} /> {result?.forfeits[1] && <i>(left: no game)</i>}
            </p>
          </li>
        ))}
        {resting.length > 0 && (
          <li class="hall-resting">
            <p>
              <i>Resting:</i> {resting.flatMap((who, at) => [at > 0 && ", ", <Name key={at} who={who} />])}
            </p>
          </li>
        )}
      </ul>
    </FittedPages>
  );
}

/** Lists everyone from A to Z with their table, which is quicker to search in a big hall. */
export function ByName({ round, turn }: Props) {
  const shape = shapeOf(round);
  const { list, columnEm } = useMemo(() => {
    const places = [
      ...round.tables.flatMap((each) =>
        each.sides.flat().map((who) => ({ who, place: isForfeited(each) ? "no game" : `${each.table + 1}` })),
      ),
      ...round.resting.map((who) => ({ who, place: "rests" })),
    ].sort((a, b) => ALPHABET.compare(a.who.name, b.who.name));
    const list = (
      <ul class="hall-rows">
        {places.map(({ who, place }) => (
          <li key={who.entrant}>
            <span>
              <Name who={who} />
            </span>
            <b>{place}</b>
          </li>
        ))}
      </ul>
    );
    return { list, columnEm: 3.2 + widthFor(places.map(({ who }) => who.name)) };
  }, [shape]);
  return (
    <FittedPages
      class="hall-seating paper"
      title="Find your table"
      heading={heading("Find your table", round)}
      {...{ turn, columnEm, shape }}
    >
      {list}
    </FittedPages>
  );
}
