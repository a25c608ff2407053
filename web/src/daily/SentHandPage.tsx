import { Link } from "wouter-preact";
import { WhenReady } from "../device/WhenReady";
import { ROUTES } from "../routing/paths";
import { goTo } from "../routing/router";
import { houseRulesLine } from "../rules/labels";
import { dailyResult } from "../storage/dailyResults";
import { ticketFor } from "../storage/tickets";
import "../styles/daily.css";
import type { Catalogue } from "../transport/schema";
import { Notice, Outage, Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { AlreadyPlayed } from "./AlreadyPlayed";
import { beginSent, openLink } from "./attempts";
import { useAnswer } from "./useAnswer";

const TITLE = "A hand to play";

interface Props {
  code: string;
  catalogue: Catalogue;
}

export const SentHandPage = (props: Props) => (
  <WhenReady title={TITLE}>
    <SentHand {...props} />
  </WhenReady>
);

function SentHand({ code, catalogue }: Props) {
  const { answer: sent, problem, isRefused } = useAnswer(() => openLink(code), code);
  const [run, refusal, isBusy] = useAction();
  const game = catalogue.games.find(({ name }) => name === sent?.game);
  const home = (
    <Link class="button" href={ROUTES.home}>
      Home
    </Link>
  );
  if (!sent || !game) {
    return (
      <Notice title={isRefused ? "This link does not open" : TITLE}>
        <p role="status">{isRefused ? problem : "Opening the link…"}</p>
        {home}
        <Outage>{!isRefused && problem}</Outage>
      </Notice>
    );
  }
  const dailyPoints = sent.is_daily ? dailyResult(sent.day, sent.game)?.points : undefined;
  if (sent.played || dailyPoints !== undefined) return <AlreadyPlayed link={sent} {...{ code, game }} />;
  const isBegunElsewhere = sent.table && ticketFor(sent.table).challenge?.link !== sent.id;
  const rules = houseRulesLine(game, { ...sent.rules, hands: null, target: null });
  return (
    <Notice title={TITLE}>
      <p class="sender">
        <bdi>{sent.sender}</bdi> played this hand of {game.title}.{" "}
        {sent.table ? "You have begun it too." : "Now it is your turn."}
      </p>
      <p>
        {isBegunElsewhere
          ? "Finish your hand, then open this link again to see both results."
          : "Play the same cards against bots: one try, with no hints. Then see your result beside theirs and the expert’s."}
      </p>
      {sent.is_daily && <p>This is today’s daily deal, so it is also your one try at that.</p>}
      {rules && <small>{rules}</small>}
      <button
        class="primary"
        disabled={isBusy}
        onClick={() => run(async () => goTo(await beginSent(code, sent)))}
      >
        {sent.table ? "Carry on" : "Play the hand"}
      </button>
      <Problem>{refusal}</Problem>
      {home}
    </Notice>
  );
}
