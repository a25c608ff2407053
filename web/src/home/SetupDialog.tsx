import { useId, useState } from "preact/hooks";
import { KeptMark } from "../device/KeptMark";
import { useStart } from "../device/useStart";
import { NameField } from "../players/NameField";
import { makeTable, preferredLevel } from "../players/seating";
import { HouseRules } from "../rules/HouseRules";
import { optionsFor, saveOptions, type GameOptions } from "../storage/preferences";
import type { Catalogue, GameInfo } from "../transport/schema";
import { Dialog } from "../ui/Dialog";
import { capitalize } from "../ui/format";
import { Problem } from "../ui/Notice";
import { SegmentedControl } from "../ui/SegmentedControl";
import { useEnterMovesOn } from "../ui/useEnterMovesOn";
import { botSeats, partnerLevel } from "./botSeats";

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
  const [choices, setChoices] = useState(() => optionsFor(game.name));
  const { start, kept, problem, isBusy } = useStart<"deal">(() => {
    const others = withFriends ? Array<string>(game.seats - 1).fill("human") : botSeats(game, catalogue);
    return makeTable(game, others, optionsFor(game.name).rules);
  });
  const enterMovesOn = useEnterMovesOn();
  const level = preferredLevel(game, catalogue);
  const hasPartner = game.sides < game.seats;

  function choose(changes: Partial<GameOptions>) {
    saveOptions(game.name, changes);
    setChoices(optionsFor(game.name));
  }

  function submit(event: Event) {
    event.preventDefault();
    start("deal");
  }

  return (
    <Dialog title={`${game.title} with ${withFriends ? "friends" : "bots"}`} onClose={onClose}>
      <form onSubmit={submit} {...enterMovesOn}>
        <div class="dialog-fields">
          {withFriends ? (
            <>
              <NameField />
              <small>Next you get a link to send. Bots can fill any seats left over.</small>
            </>
          ) : (
            <>
              <SegmentedControl
                name="level"
                legend={game.seats > 2 ? "Opponents" : "Opponent"}
                options={catalogue.levels.map((each) => [each, capitalize(each)])}
                chosen={level}
                onChoose={(each) => choose({ level: each })}
              >
                <small>{LEVEL_HELP[level]}</small>
              </SegmentedControl>
              {hasPartner && (
                <PartnerField
                  levels={catalogue.levels}
                  chosen={partnerLevel(game, catalogue)}
                  onChoose={(each) => choose({ partnerLevel: each })}
                />
              )}
            </>
          )}
          <HouseRules game={game} rules={choices.rules} onChange={(rules) => choose({ rules })} />
        </div>
        <div class="dialog-foot">
          <Problem>{problem}</Problem>
          <button class="primary" disabled={isBusy} aria-busy={kept && true}>
            {withFriends ? "Make the table" : "Deal"}
            {kept && <KeptMark />}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

interface PartnerProps {
  levels: string[];
  chosen: string | undefined;
  onChoose: (level: string | undefined) => void;
}

function PartnerField({ levels, chosen, onChoose }: PartnerProps) {
  const id = useId();
  return (
    <div class="field partner-level">
      <span>
        <label for={id}>
          <b>Your partner</b>
        </label>
        {chosen && <small>{LEVEL_HELP[chosen]}</small>}
      </span>
      <select
        id={id}
        value={chosen ?? ""}
        onChange={(event) => onChoose(event.currentTarget.value || undefined)}
      >
        <option value="">Same as the opponents</option>
        {levels.map((level) => (
          <option key={level} value={level}>
            {capitalize(level)}
          </option>
        ))}
      </select>
    </div>
  );
}
