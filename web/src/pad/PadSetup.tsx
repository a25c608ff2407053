import { useState } from "preact/hooks";
import { KeptMark } from "../device/KeptMark";
import { useStart } from "../device/useStart";
import { padPath } from "../routing/paths";
import { HouseRules } from "../rules/HouseRules";
import { loadStored, saveStored } from "../storage/local";
import { optionsFor, saveOptions } from "../storage/preferences";
import { savePadTicket } from "../storage/tickets";
import { transport } from "../transport";
import type { Catalogue } from "../transport/schema";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { SegmentedControl } from "../ui/SegmentedControl";
import { useEnterMovesOn } from "../ui/useEnterMovesOn";
import { PlayerField } from "./PlayerField";

const ROLES = ["Deals first", "On their left", "Next on the left", "Last"];

export function PadSetup({ catalogue, onClose }: { catalogue: Catalogue; onClose: () => void }) {
  const [setup, setSetup] = useState(() => loadStored("pad", { game: "", names: [] as string[] }));
  const game = catalogue.games.find(({ name }) => name === setup.game) ?? catalogue.games[0]!;
  const [, redraw] = useState({});
  const enterMovesOn = useEnterMovesOn();
  const { rules } = optionsFor(game.name);
  const names = Array.from({ length: game.seats }, (_, seat) => setup.names[seat] ?? "");
  const hasPartners = game.sides < game.seats;

  /** What is typed is kept at once, for a reload as well as for the next pad. */
  function change(changes: Partial<typeof setup>) {
    saveStored("pad", { ...setup, ...changes });
    setSetup({ ...setup, ...changes });
  }

  const { start, kept, problem, isBusy } = useStart<"pad">(async () => {
    const { id, token } = await transport.createPad({
      game: game.name,
      names: names.map((name, seat) => name.trim() || `Player ${seat + 1}`),
      rules,
    });
    savePadTicket(id, { token });
    return padPath(id);
  });

  function begin(event: Event) {
    event.preventDefault();
    start("pad");
  }

  return (
    <Dialog title="Keep score for real cards" onClose={onClose}>
      <form onSubmit={begin} {...enterMovesOn}>
        <div class="dialog-fields">
          <SegmentedControl
            name="game"
            legend="Game"
            options={catalogue.games.map(({ name, title }) => [name, title])}
            chosen={game.name}
            onChoose={(name) => change({ game: name })}
          />
          <h3>Players, clockwise</h3>
          {names.map((name, seat) => (
            <PlayerField
              key={seat}
              {...{ seat, name }}
              note={hasPartners && seat > 1 ? `Partner of player ${seat - 1}` : ROLES[seat]}
              onName={(typed) => change({ names: Object.assign([...names], setup.names, { [seat]: typed }) })}
            />
          ))}
          <HouseRules
            game={game}
            rules={rules}
            onChange={(chosen) => {
              saveOptions(game.name, { rules: chosen });
              redraw({});
            }}
          />
        </div>
        <div class="dialog-foot">
          <Problem>{problem}</Problem>
          <button class="primary" disabled={isBusy} aria-busy={kept && true}>
            Begin the pad
            {kept && <KeptMark />}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
