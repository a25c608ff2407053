import { useDraft } from "./drafts";

/** Holds whether the learner came to a game's guided hand through its steps, and so needs no opening pages. */
export const usePrepared = (game: string) => useDraft(`lesson.${game}.prepared`, false);
