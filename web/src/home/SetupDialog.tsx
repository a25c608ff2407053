import { useState } from "preact/hooks";
import type { Catalogue, GameInfo } from "../api/types";
import { Dialog } from "../dialogs/Dialog";
import { Segments } from "../dialogs/Segments";
import { NameField } from "../lobby/NameField";
import { Problem } from "../Notice";
import { choicesFor, keepChoices, type Choices } from "../storage";
import { useAction } from "../useAction";
import { capital } from "../words";
import { HouseRules } from "./HouseRules";
import { startGame, usualLevel } from "./startGame";

const LEVEL_HELP: Record<string, string> = {
  random: "Plays any legal card.",
  easy: "A beginner, who makes natural mistakes.",
  medium: "A sound club player, who counts cards.",
  expert: "Our strongest player and best partner. It sees no more than you do.",
};

interface Props {
  game: GameInfo;
  catalogue: Catalogue;
  withFriends: boolean;
  onClose: () => void;
}

export function SetupDialog({ game, catalogue, withFriends, onClose }: Props) {
  const [choices, setChoices] = useState(() => choicesFor(game.name));
  const [run, problem] = useAction();
  const level = usualLevel(game, catalogue);

  function choose(changes: Partial<Choices>) {
    keepChoices(game.name, changes);
    setChoices(choicesFor(game.name));
  }

  function start(event: Event) {
    event.preventDefault();
    const others = Array<string>(game.seats - 1).fill(withFriends ? "human" : level);
    run(() => startGame(game, others, choicesFor(game.name).rules));
  }

  return (
    <Dialog title={`${game.title} with ${withFriends ? "friends" : "bots"}`} onClose={onClose}>
      <form onSubmit={start}>
        {withFriends ? (
          <>
            <NameField />
            <small>Next you get a link to send. Bots can fill any seats left over.</small>
          </>
        ) : (
          <Segments
            name="level"
            legend="Bots"
            options={catalogue.levels.map((each) => [each, capital(each)])}
            chosen={level}
            onChoose={(each) => choose({ level: each })}
          >
            <small>{LEVEL_HELP[level]}</small>
          </Segments>
        )}
        <HouseRules game={game} rules={choices.rules} onChange={(rules) => choose({ rules })} />
        <div class="dialog-foot">
          <Problem>{problem}</Problem>
          <button class="primary">{withFriends ? "Make the table" : "Deal"}</button>
        </div>
      </form>
    </Dialog>
  );
}
