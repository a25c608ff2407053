let isInUse = false;
addEventListener("keydown", () => (isInUse = true), true);
addEventListener("pointerdown", () => (isInUse = false), true);

/** Says whether the player last used a key. To anyone else, the ring of focus on a card would look like a hint. */
export const isKeyboardInUse = () => isInUse;
