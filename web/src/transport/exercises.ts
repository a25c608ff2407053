import type { Attempt, ExerciseMoves, NextPuzzle, PuzzleThemes, PuzzleWish } from "./schema";

/** This is the part of a transport that serves the course and the puzzles. None of it stores anything. */
export interface ExerciseTransport {
  getAttempt(body: ExerciseMoves): Promise<Attempt>;
  getPuzzleThemes(): Promise<PuzzleThemes>;
  getNextPuzzle(body: PuzzleWish): Promise<NextPuzzle>;
}
