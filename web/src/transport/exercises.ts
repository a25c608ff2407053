/** This is the part of a transport that serves the course and the puzzles. */
export type ExerciseTransport = object;
