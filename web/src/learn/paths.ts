import { ROUTES } from "../routing/paths";

export const COURSE = `${ROUTES.learn}/course`;
export const PUZZLES = `${ROUTES.learn}/puzzles`;
export const MISTAKES = `${ROUTES.learn}/mistakes`;
export const ANY_THEME = "all";

export const stepPath = (id: string) => `${COURSE}/${id}`;
export const chapterEndPath = (chapter: string) => `${COURSE}/${chapter}/end`;
/** This address picks the next puzzle, and then gives way to that puzzle's own. */
export const puzzlesPath = (game: string, theme = ANY_THEME) => `${PUZZLES}/${game}/${theme}`;
export const mistakePath = (key: string) => `${MISTAKES}/${key}`;
