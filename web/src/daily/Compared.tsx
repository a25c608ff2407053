import { Link } from "wouter-preact";
import { reviewPath, ROUTES } from "../routing/paths";
import { goTo } from "../routing/router";
import { dailyLine, dailyResult } from "../storage/dailyResults";
import { saveReviewOrigin } from "../storage/reviewOrigins";
import "../styles/daily.css";
import { transport } from "../transport";
import type { ChallengeFacts, GameInfo, State } from "../transport/schema";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { compare } from "./attempts";
import { fitted, Scores } from "./Scores";
import { SendButton } from "./SendHand";
import { ShareResult } from "./ShareResult";
import { useAnswer } from "./useAnswer";

interface Props {
  state: State;
  challenge: ChallengeFacts;
  game: GameInfo;
  token?: string;
}

/** Sets a finished hand beside the expert's and any sender's. Every line has its room before it is known. */
export function Compared({ state: { id, seat, seats }, challenge, game, token }: Props) {
  const day = challenge.is_replay ? null : challenge.day;
  const { answer, problem } = useAnswer(() => compare(id, token, game.name, day), id);
  const [run, refusal, isBusy] = useAction();
  const sender = challenge.sender ?? "";
  const names = ["You", ...(sender ? [sender] : []), "The expert"];
  const counts = day && dailyResult(day, game.name)?.table === id;

  async function reviewExpert() {
    const review = await transport.reviewExpert(id, token);
    saveReviewOrigin(review.id, { table: id, seat: null });
    goTo(`${reviewPath(review.id, 0)}?move=${answer?.parting?.move ?? 0}`);
  }

  async function reviewSender() {
    const review = await transport.reviewSentHand(answer!.sent!);
    saveReviewOrigin(review.id, { table: id, seat: null });
    goTo(reviewPath(review.id, 0));
  }

  return (
    <div class="compared" data-done={answer?.is_done}>
      <p class="verdict" role="status">
        {answer ? fitted(answer.verdict, sender) : problem || "The expert is playing your cards…"}{" "}
        {answer?.is_done && counts && dailyLine(day)}
      </p>
      <Scores results={answer?.results ?? names.map((name) => ({ name }))} {...{ sender, game }} />
      <div class="next">
        <button
          class="primary"
          data-first
          disabled={isBusy || !answer?.is_done}
          onClick={() => run(reviewExpert)}
        >
          See the expert’s play
        </button>
        {sender && !challenge.is_replay && (
          <SendButton isReply source={{ source: "table", id, hand: 0 }} {...{ seat, seats }} />
        )}
        {sender && (
          <button disabled={isBusy || !answer} onClick={() => run(reviewSender)}>
            See your friend’s play
          </button>
        )}
        {day && <ShareResult day={day} games={[game]} />}
        <Link class="button" href={ROUTES.daily}>
          Today’s deals
        </Link>
        <Problem>{refusal}</Problem>
      </div>
      <p class="practice-note parting">
        {answer?.parting && `Where you first differed: ${answer.parting.text}`}
      </p>
    </div>
  );
}
