import { useRef } from "preact/hooks";
import type { Scene } from "../games/scene";
import { Sentence } from "../games/Sentence";
import { transport } from "../transport";
import { randomId } from "../transport/randomId";
import type { State } from "../transport/schema";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";

/** Shows what people have said since the hand ended, newest first, and the phrases that the viewer can send. */
export function TableTalk({ scene, latest, token }: { scene: Scene; latest: State; token?: string }) {
  const { players, state } = scene;
  const [run, problem, isBusy] = useAction();
  // The buttons stay, disabled, when the phrases are used up or the next hand is dealt.
  const offered = useRef(state.phrases);
  if (latest.phrases.length) offered.current = latest.phrases;
  const isSameBreak = latest.view.hand_number === state.view.hand_number;
  const { said } = isSameBreak ? latest : state;
  const isUsedUp = isSameBreak && players.me !== null && !latest.phrases.length;
  const say = (phrase: string) => run(() => transport.say(latest.id, { id: randomId(), phrase }, token));
  return (
    <div class="talk">
      <div class="said" role="log" aria-label="Table talk" tabIndex={0}>
        {[...said].reverse().map(({ seat, text, version }) => (
          <p key={version}>
            <b>
              <Sentence players={players} text={`${players.name(seat)}:`} />
            </b>{" "}
            {text}
          </p>
        ))}
        {!said.length && <small>Between hands, the players can say a word to the table.</small>}
      </div>
      {offered.current.length > 0 && (
        <div class="phrases" role="group" aria-label="Say something">
          {offered.current.map(({ code, text }) => (
            <button key={code} disabled={isBusy || !latest.phrases.length} onClick={() => say(code)}>
              {text}
            </button>
          ))}
        </div>
      )}
      {isUsedUp && <small>That is all that you can say in one break.</small>}
      <Problem>{problem}</Problem>
    </div>
  );
}
