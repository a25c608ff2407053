import type { Catalogue, EventKind } from "../../transport/schema";
import { SegmentedControl } from "../../ui/SegmentedControl";
import { MovementPicture } from "./MovementPicture";
import type { Choices, Choose } from "./plan";

interface Props {
  catalogue: Catalogue;
  kinds: EventKind[];
  choices: Choices;
  choose: Choose;
  onChosen: (kind: EventKind) => void;
}

export function KindStep({ catalogue, kinds, choices, choose, onChosen }: Props) {
  const games = catalogue.games.filter(({ name }) => kinds.some(({ game }) => game === name));
  const game = (games.find(({ name }) => name === choices.game) ?? games[0]!).name;
  return (
    <>
      <section class="paper">
        <SegmentedControl
          name="game"
          legend="The game"
          options={games.map(({ name, title }) => [name, title])}
          chosen={game}
          onChoose={(game) => choose({ game, movement: undefined })}
        />
      </section>
      <p>Choose how people move between the tables.</p>
      <ul class="setup-kinds">
        {kinds
          .filter((kind) => kind.game === game)
          .map((kind) => (
            <li key={kind.movement}>
              <button
                class="paper"
                aria-current={kind.movement === choices.movement}
                onClick={() => onChosen(kind)}
              >
                <span class="setup-kind-name">
                  <b>{kind.title}</b> <small>{kind.takes}</small> {kind.usual && <mark>{kind.usual}</mark>}
                </span>
                <MovementPicture movement={kind.movement} />
                <span class="setup-kind-words">{kind.description}</span>
              </button>
            </li>
          ))}
      </ul>
      <p>
        <small>In the pictures of drives, the winners are solid and the losers are hollow.</small>
      </p>
    </>
  );
}
