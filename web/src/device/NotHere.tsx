import { Link } from "wouter-preact";
import { ROUTES } from "../routing/paths";
import { Notice } from "../ui/Notice";

const BY_COPY = "To move it, open Your games there and choose Save a copy. Then bring that copy in here.";
const ADVICE = {
  table: BY_COPY,
  pad: BY_COPY,
  review: "Share, on that review, gives a link that opens anywhere.",
};

/** Says why a link that works on one device leads nowhere on another, on the static site. */
export const NotHere = ({ what }: { what: keyof typeof ADVICE }) => (
  <Notice title={`This ${what} is not on this device`}>
    <p>
      A {what} is kept only in the browser where it was made, until it is forgotten there. {ADVICE[what]}
    </p>
    <Link class="button primary" href={ROUTES.home}>
      Choose a game
    </Link>
    <Link class="button quiet" href={ROUTES.history}>
      Your games
    </Link>
  </Notice>
);
