import { Link } from "wouter-preact";
import { screenFor } from "../../games";
import type { Scene } from "../../games/scene";
import { useSheet } from "../../routing/useSheet";
import { RulesDialog } from "../../rules/RulesDialog";
import { MenuIcon } from "../../table/MenuIcon";
import type { Trick } from "../../transport/schema";
import { Dialog } from "../../ui/Dialog";
import type { Back } from "../parts";
import { Holding } from "./Holding";

/** A heading says where an exercise belongs, and how to go back there. */
export interface Heading {
  title?: string;
  place: string;
  back: Back;
}

interface Props extends Heading {
  scene: Scene;
  /** The tricks that may be looked at again. */
  tricks: Trick[];
  hasRules: boolean;
}

export function ExerciseBar({ scene, title, place, back, tricks, hasRules }: Props) {
  const [open, setOpen] = useSheet<"played" | "rules">("exercise");
  const close = () => setOpen(undefined);
  return (
    <header class="bar">
      <div class="title">
        <h1>{title}</h1>
        <small>{place}</small>
      </div>
      <nav class="menu" aria-label="Table">
        <Link href={back.path}>
          <MenuIcon name="back" />
          {back.label}
        </Link>
        <button onClick={() => setOpen("played")}>
          <MenuIcon name="last" />
          Played
        </button>
        {hasRules && (
          <button onClick={() => setOpen("rules")}>
            <MenuIcon name="rules" />
            Rules
          </button>
        )}
      </nav>
      {open === "played" && (
        <Dialog title="Played so far" onClose={close}>
          {tricks.length ? <Tricks scene={scene} tricks={tricks} /> : <p>No {scene.game.trick_word} yet.</p>}
          {screenFor(scene.game.name).lastTrickNotes?.(scene)}
        </Dialog>
      )}
      {open === "rules" && <RulesDialog game={scene.game} rules={scene.view.rules} onClose={close} />}
    </header>
  );
}

function Tricks({ scene: { players, game }, tricks }: { scene: Scene; tricks: Trick[] }) {
  return (
    <ol class="played-tricks" aria-label={`Each ${game.trick_word}, latest first`}>
      {tricks.toReversed().map(({ leader, cards, winner }) => (
        <li key={cards[0]}>
          <small>
            {players.name(leader)} led. {players.name(winner)} won.
          </small>
          {cards.map((card, i) => (
            <div key={card} data-won={players.after(leader, i) === winner}>
              {players.name(players.after(leader, i))}
              <Holding cards={[card]} />
            </div>
          ))}
        </li>
      ))}
    </ol>
  );
}
