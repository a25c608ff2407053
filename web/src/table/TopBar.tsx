import { Link } from "wouter-preact";
import { HintSwitch } from "../coach/HintSwitch";
import { screenFor } from "../games";
import type { Scene } from "../games/scene";
import { Sentence } from "../games/Sentence";
import { IS_STATIC_SITE } from "../platform/build";
import { Rename } from "../players/Rename";
import { ReviewButton } from "../review/ReviewButton";
import { tablePath } from "../routing/paths";
import { useSheet } from "../routing/useSheet";
import { RulesDialog } from "../rules/RulesDialog";
import { SettingsDialog } from "../settings/SettingsDialog";
import { Invite } from "../sharing/Invite";
import "../styles/bar.css";
import { transport } from "../transport";
import type { State } from "../transport/schema";
import { Dialog } from "../ui/Dialog";
import { MenuIcon } from "./MenuIcon";
import { ScoreSheet } from "./ScoreSheet";
import { TrickCards } from "./TrickCards";

type Sheet = "last" | "score" | "rules" | "settings";

export function TopBar({ scene, latest, token }: { scene: Scene; latest: State; token?: string }) {
  const { game, view, state } = scene;
  const [open, setOpen] = useSheet<Sheet>("table");
  const close = () => setOpen(undefined);
  const labels = { last: `Last ${game.trick_word}`, score: "Score", rules: "Rules", settings: "Settings" };
  const { hands, target } = view.rules;
  const hand = view.hand_number + 1;
  const progress = latest.is_practice
    ? `Practice hand ${hand}`
    : `Hand ${hand} ${hands ? `of ${hands}` : `· to ${target}`}`;
  const { challenge } = latest;
  const occasion = challenge?.is_replay ? "Practice" : challenge?.day ? "Daily deal" : "A friend’s hand";
  return (
    <header class="bar">
      <div class="title">
        <h1>{game.title}</h1>
        <small>{latest.is_lesson ? "Lesson" : challenge ? occasion : progress}</small>
      </div>
      <nav class="menu" aria-label="Table">
        {" "}
        <Link href="/">
          <MenuIcon name="home" />
          Home
        </Link>
        {(Object.keys(labels) as Sheet[]).map((name) => (
          <button key={name} onClick={() => setOpen(name)}>
            <MenuIcon name={name} />
            {labels[name]}
          </button>
        ))}
      </nav>
      {open === "last" && (
        <Dialog title={labels.last} onClose={close}>
          <LastTrick scene={scene} />
        </Dialog>
      )}
      {open === "score" && (
        <Dialog title="Score sheet" onClose={close}>
          <ScoreSheet scene={scene} />
          {view.sheet.length > 0 && (
            <p>
              <a {...transport.recordDownload(state.id)} download>
                Download the record
              </a>
            </p>
          )}
          {view.sheet.length > 0 && <ReviewButton state={state} label="Review the last hand" />}
        </Dialog>
      )}
      {open === "rules" && <RulesDialog game={game} rules={view.rules} onClose={close} />}
      {open === "settings" && (
        <SettingsDialog onClose={close}>
          <Rename state={latest} token={token} />
          <HintSwitch latest={latest} token={token} />
          {!IS_STATIC_SITE && (
            <details>
              <summary>Share this table</summary>
              <Invite path={tablePath(state.id)} />
            </details>
          )}
        </SettingsDialog>
      )}
    </header>
  );
}

function LastTrick({ scene }: { scene: Scene }) {
  const { view, players, game } = scene;
  const trick = view.past_tricks.at(-1);
  return (
    <>
      <p>
        {trick ? (
          <Sentence players={players} text={`${players.name(trick.winner)} won it.`} />
        ) : (
          `No ${game.trick_word} has been played in this hand yet.`
        )}
      </p>
      {trick && (
        <div class="last-trick">
          <TrickCards players={players} {...trick} />
        </div>
      )}
      {screenFor(game.name).lastTrickNotes?.(scene)}
    </>
  );
}
