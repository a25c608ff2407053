import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { reviewPath, ROUTES, tablePath } from "../routing/paths";
import { goTo } from "../routing/router";
import { useTitle } from "../routing/useTitle";
import { transport } from "../transport";
import { randomId } from "../transport/randomId";
import type { GameInfo } from "../transport/schema";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { practiseSent, type OpenedLink } from "./attempts";
import { fitted, Scores } from "./Scores";
import { SendButton } from "./SendHand";

interface Props {
  code: string;
  link: OpenedLink;
  game: GameInfo;
}

/** Shows a link to a deal that this browser has played: both results, and no second try that counts. */
export function AlreadyPlayed({ code, link: { compared, played, sender, seat, table }, game }: Props) {
  const [run, refusal, isBusy] = useAction();
  const [practiceId] = useState(randomId);
  const button = (label: string, open: () => Promise<string>, style?: string) => (
    <button class={style} disabled={isBusy} onClick={() => run(async () => goTo(await open()))}>
      {label}
    </button>
  );
  const review = async () => reviewPath((await transport.reviewSentHand(code)).id, 0);
  useTitle("You have both played");
  return (
    <div class="page daily">
      <header class="masthead">
        <div>
          <h1>{game.title}</h1>
          <p>You have both played this hand.</p>
        </div>
        <Link class="button quiet" href={ROUTES.home}>
          Home
        </Link>
      </header>
      <main class="paper compared both">
        <p class="verdict">
          {compared ? fitted(compared.verdict, sender) : "Your own result is on the page of the daily deal."}
        </p>
        {compared && <Scores results={compared.results} {...{ sender, game }} />}
        <div class="next">
          {button("See your friend’s play", review, "primary")}
          {played && (
            <SendButton isReply source={{ source: "link", id: played, hand: 0 }} seats={[]} seat={seat} />
          )}
          {table && <button onClick={() => goTo(tablePath(table))}>See your result</button>}
          {button("Practise it", () => practiseSent(code, practiceId))}
          <Problem>{refusal}</Problem>
        </div>
      </main>
    </div>
  );
}
