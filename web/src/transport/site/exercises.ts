import type { ExerciseTransport } from "../exercises";

export const exercises: ExerciseTransport = {};
