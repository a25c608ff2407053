import type { ExerciseTransport } from "../exercises";
import { forward } from "./call";

export const exercises: ExerciseTransport = {
  getAttempt: forward("get_attempt"),
  getPuzzleThemes: forward("get_puzzle_themes"),
  getNextPuzzle: forward("get_next_puzzle"),
};
