import { useState } from "preact/hooks";
import { makePad } from "../api/http";
import type { Catalogue } from "../api/types";
import { Dialog } from "../dialogs/Dialog";
import { Segments } from "../dialogs/Segments";
import { HouseRules } from "../home/HouseRules";
import { goTo, padPath } from "../navigation";
import { Problem } from "../Notice";
import { choicesFor, keepChoices, keepPadTicket, recall, remember } from "../storage";
import { useAction } from "../useAction";

const ROLES = ["Deals first", "On their left", "Next on the left", "Last"];

export function PadSetup({ catalogue, onClose }: { catalogue: Catalogue; onClose: () => void }) {
  const [usual, setUsual] = useState(() => recall("pad", { game: "", names: [] as string[] }));
  const game = catalogue.games.find(({ name }) => name === usual.game) ?? catalogue.games[0]!;
  const [, redraw] = useState({});
  const [run, problem] = useAction();
  const { rules } = choicesFor(game.name);
  const names = Array.from({ length: game.seats }, (_, seat) => usual.names[seat] ?? "");
  const hasPartners = game.sides < game.seats;

  function begin(event: Event) {
    event.preventDefault();
    remember("pad", usual);
    run(async () => {
      const { id, token } = await makePad(
        game.name,
        names.map((name, seat) => name.trim() || `Player ${seat + 1}`),
        rules,
      );
      keepPadTicket(id, { token });
      goTo(padPath(id));
    });
  }

  return (
    <Dialog title="Keep score for real cards" onClose={onClose}>
      <form onSubmit={begin}>
        <Segments
          name="game"
          legend="Game"
          options={catalogue.games.map(({ name, title }) => [name, title])}
          chosen={game.name}
          onChoose={(name) => setUsual({ ...usual, game: name })}
        />
        <h3>Players, clockwise</h3>
        {names.map((name, seat) => (
          <label key={seat} class="field player">
            <span>
              <b>Player {seat + 1}</b>
              <small>{hasPartners && seat > 1 ? `Partner of player ${seat - 1}` : ROLES[seat]}</small>
            </span>
            <input
              name={`player${seat}`}
              value={name}
              autoComplete="off"
              dir="auto"
              onInput={({ currentTarget: { value } }) =>
                setUsual({ ...usual, names: Object.assign([...names], usual.names, { [seat]: value }) })
              }
            />
          </label>
        ))}
        <HouseRules
          game={game}
          rules={rules}
          onChange={(chosen) => {
            keepChoices(game.name, { rules: chosen });
            redraw({});
          }}
        />
        <div class="dialog-foot">
          <Problem>{problem}</Problem>
          <button class="primary">Begin the pad</button>
        </div>
      </form>
    </Dialog>
  );
}
