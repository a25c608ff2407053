import { useEffect, useState } from "preact/hooks";
import { useAddressNumber } from "../routing/useAddressNumber";
import { errorMessage } from "../transport/errors";
import type { ReviewLine } from "../transport/schema";
import type { ReviewSource } from "./reviewSource";

const STEP_MS = 900;

/** Plays out the line that begins with `instead` at move `at`. Stepping by hand stops it from going on by itself. */
export function useLine(source: ReviewSource, at: number, instead: string | null | undefined) {
  const [asked, setAsked] = useAddressNumber("line");
  const [found, setFound] = useState<{ key: string; line: ReviewLine }>();
  const [isPlaying, setPlaying] = useState(false);
  const [problem, setProblem] = useState("");
  const key = `${at} ${instead}`;
  const isOpen = asked !== undefined && !!instead;
  const line = isOpen && found?.key === key ? found.line : undefined;
  const last = (line?.steps.length ?? 1) - 1;
  const place = Math.min(asked ?? 0, last);

  useEffect(() => setProblem(""), [key]);
  useEffect(() => {
    if (!isOpen || line) return;
    let isCurrent = true;
    source.line({ moves: at, instead }).then(
      (line) => isCurrent && setFound({ key, line }),
      (error: unknown) => {
        if (!isCurrent) return;
        setProblem(errorMessage(error));
        setAsked(undefined);
      },
    );
    return () => void (isCurrent = false);
  }, [isOpen, key]);

  useEffect(() => {
    if (!line || !isPlaying || place === last) return;
    const timer = setTimeout(() => setAsked(place + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [line, isPlaying, place]);

  return {
    isOpen,
    line,
    place,
    problem,
    open: () => {
      setProblem("");
      setAsked(0);
      setPlaying(true);
    },
    close: () => setAsked(undefined),
    go: (to: number) => {
      setPlaying(false);
      setAsked(to);
    },
  };
}
