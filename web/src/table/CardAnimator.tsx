import { Component, type ComponentChildren } from "preact";

const MOTION_MS = 320;
const DEAL_STEP_MS = 11;
const EASING = "cubic-bezier(.2, .7, .3, 1)";

interface CardPosition {
  card: HTMLElement;
  /** `home` is where the card belongs, and `face` where it is drawn. They differ in mid-flight. */
  home: DOMRect;
  face: DOMRect;
  to?: string;
}

const movingCards = () => [...document.querySelectorAll<HTMLElement>("[data-travel]")];
const faceOf = (card: HTMLElement) => card.firstElementChild as HTMLElement;
const anchorPlaces = () =>
  new Map(
    [...document.querySelectorAll<HTMLElement>("[data-anchor]")].map((anchor) => [
      anchor.dataset.anchor,
      anchor.getBoundingClientRect(),
    ]),
  );

function offset(from: DOMRect, to: DOMRect): string {
  const x = to.x + to.width / 2 - from.x - from.width / 2;
  return `${x}px ${to.y + to.height / 2 - from.y - from.height / 2}px`;
}

/**
 * Animates the cards. The table is laid out as it should end up; this compares it with the layout before,
 * and flies each card from its old place. So any two states can follow each other.
 */
export class CardAnimator extends Component<{ pace: number; children: ComponentChildren }> {
  componentDidMount() {
    // The hand lays itself out once it knows its size.
    requestAnimationFrame(() => this.animate(new Map()));
  }

  getSnapshotBeforeUpdate(): Map<string, CardPosition> {
    return new Map(
      movingCards().map((card) => [
        card.dataset.travel ?? "",
        {
          card,
          home: card.getBoundingClientRect(),
          face: faceOf(card).getBoundingClientRect(),
          to: card.dataset.to,
        },
      ]),
    );
  }

  componentDidUpdate(_props: unknown, _state: unknown, before: Map<string, CardPosition>) {
    this.animate(before);
  }

  render() {
    return this.props.children;
  }

  private animate(before: Map<string, CardPosition>) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const timing = { duration: MOTION_MS * Math.max(0.7, this.props.pace), easing: EASING };
    let arrivals = 0;
    // All is measured before anything flies: each flight would make the next measurement restyle the page.
    const anchors = anchorPlaces();
    for (const [card, home] of movingCards().map((card) => [card, card.getBoundingClientRect()] as const)) {
      const id = card.dataset.travel ?? "";
      const seen = before.get(id);
      before.delete(id);
      const origin = seen?.face ?? anchors.get(card.dataset.from);
      if (!origin || (seen?.card === card && seen.home.x === home.x && seen.home.y === home.y)) continue;
      const start = seen ? { scale: seen.home.width / home.width, opacity: 1 } : { scale: 0.6, opacity: 0 };
      faceOf(card).animate(
        [
          { translate: offset(home, origin), ...start },
          { opacity: 1, offset: 0.2 },
          { translate: "0 0", scale: 1, opacity: 1 },
        ],
        { ...timing, delay: seen ? 0 : DEAL_STEP_MS * arrivals++, fill: "backwards" },
      );
    }
    for (const { card, home, to } of before.values()) {
      const goal = anchors.get(to);
      if (goal) animateExit(card, home, goal, { duration: timing.duration * 1.3, easing: "ease-in-out" });
    }
  }
}

/** Animates a copy of a card that has left the page. */
function animateExit(card: HTMLElement, home: DOMRect, goal: DOMRect, timing: KeyframeAnimationOptions) {
  const ghost = document.createElement("span");
  ghost.className = "card ghost";
  ghost.ariaHidden = "true";
  ghost.append(faceOf(card).cloneNode(true));
  Object.assign(ghost.style, { left: `${home.x}px`, top: `${home.y}px`, width: `${home.width}px` });
  document.body.append(ghost);
  const flight = ghost.animate(
    [{}, { opacity: 1, offset: 0.7 }, { translate: offset(home, goal), scale: 0.45, opacity: 0 }],
    timing,
  );
  flight.onfinish = flight.oncancel = () => ghost.remove();
}
