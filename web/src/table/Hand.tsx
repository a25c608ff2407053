import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CardFace } from "../cards/CardFace";
import { cardName, isCard } from "../cards/names";
import { screenFor } from "../games";
import type { Scene } from "../games/scene";
import type { Card } from "../transport/aliases";
import { fan } from "./fan";
import { useDragToPlay } from "./useDragToPlay";

interface Props {
  scene: Scene;
  isPicking: boolean;
  onChoose: (card: Card) => void;
}

// Kept between hands, so that a new one is laid out rightly on its first render and can be dealt in.
let lastSize = { width: 0, height: 0 };

function useSize() {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState(lastSize);
  useLayoutEffect(() => {
    const element = box.current!;
    const measure = () => setSize((lastSize = { width: element.clientWidth, height: element.clientHeight }));
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return { box, ...size };
}

export function Hand({ scene, isPicking, onChoose }: Props) {
  const { view, moves, picked, game } = scene;
  const { box, width, height } = useSize();
  const [focused, setFocused] = useState<Card>();
  const drag = useDragToPlay();
  const { cardWidth, strips } = fan(view.hand, width, height);
  const legal = moves.filter(isCard);
  const first = isPicking ? view.hand[0] : legal[0];
  const tabStop = focused && view.hand.includes(focused) ? focused : (first ?? view.hand[0]);

  function moveFocus(event: KeyboardEvent) {
    const at = view.hand.indexOf(tabStop ?? "");
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];

    if (to === undefined) return;
    event.preventDefault();
    [...box.current!.querySelectorAll("button")].at(to % view.hand.length)?.focus();
  }

  return (
    <div
      ref={box}
      class="hand"
      role="toolbar"
      aria-label="Your hand"
      data-two-rows={strips[0]?.top !== strips.at(-1)?.top}
      style={{ "--card": `${cardWidth}px` }}
      onKeyDown={moveFocus}
    >
      {width > 0 &&
        view.hand.map((card, i) => {
          const { degrees, sag, ...strip } = strips[i]!;
          const mark = screenFor(game.name).cardMark?.(scene, card);
          const isLegal = legal.length ? legal.includes(card) : undefined;
          const notes = [cardName(card), mark, isLegal === false && "not playable"];
          return (
            <button
              key={card}
              data-card={card}
              data-legal={isLegal}
              data-hinted={scene.hinted.includes(card) || undefined}
              data-first={card === first || undefined}
              aria-label={notes.filter(Boolean).join(", ")}
              aria-pressed={isPicking ? picked.includes(card) : undefined}
              tabIndex={card === tabStop ? 0 : -1}
              style={{ ...strip, "--tilt": `${degrees}deg`, "--sag": `${sag}px` }}
              onFocus={() => setFocused(card)}
              onPointerDown={(event) => isLegal && drag.begin(event, () => onChoose(card))}
              onClick={() => !drag.dragged.current && onChoose(card)}
            >
              <CardFace card={card} silent mark={mark} motion={{ id: card, from: "pile", to: "pile" }} />
            </button>
          );
        })}
    </div>
  );
}
