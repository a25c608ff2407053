import { Trumps } from "../parts/Trumps";

const MOST_SHOWN = 5;

/** Shows a round's trumps on one line. With several hands to a round, a suit has only its symbol. */
export const RoundTrumps = ({ trumps }: { trumps: string[] }) =>
  trumps.length === 1 ? (
    <Trumps trumps={trumps} />
  ) : (
    <>
      <Trumps trumps={trumps.slice(0, MOST_SHOWN)} symbolsOnly />
      {trumps.length > MOST_SHOWN && " …"}
    </>
  );
