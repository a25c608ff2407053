import { bid } from "./bid";
import { german } from "./german";
import type { GameScreen } from "./screen";
import { whist } from "./whist";
import { widow } from "./widow";

const SCREENS: Record<string, GameScreen> = { whist, german, widow, bid };
const PLAIN: GameScreen = { tileCards: [undefined, undefined, undefined] };

export const screenFor = (game: string): GameScreen => SCREENS[game] ?? PLAIN;
