import type { ExerciseTransport } from "../exercises";
import { client, unwrap } from "./request";

export const exercises: ExerciseTransport = {
  getAttempt: (body) => unwrap(client.POST("/api/exercises", { body })),
  getPuzzleThemes: () => unwrap(client.GET("/api/puzzles")),
  getNextPuzzle: (body) => unwrap(client.POST("/api/puzzles/next", { body })),
};
