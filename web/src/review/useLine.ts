import { useEffect, useState } from "preact/hooks";
import { closeSheetsThen } from "../routing/sheetHistory";
import { numberInAddress, useAddressNumber, writeNumber } from "../routing/useAddressNumber";
import { useSheet } from "../routing/useSheet";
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

  // A line has an entry in the browser's history, as a sheet has, so that Back returns to the hand.
  const [, setSheet] = useSheet<"line">("line");
  useEffect(() => {
    const follow = () => setAsked(numberInAddress("line"));
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  function close(then?: () => void) {
    closeSheetsThen(() => {
      setAsked(undefined);
      then?.();
    });
  }

  useEffect(() => setProblem(""), [key]);
  useEffect(() => {
    if (!isOpen || line) return;
    let isCurrent = true;
    source.line({ moves: at, instead }).then(
      (line) => isCurrent && setFound({ key, line }),
      (error: unknown) => {
        if (!isCurrent) return;
        setProblem(errorMessage(error));
        close();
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
      writeNumber("move", at); // which may still be waiting its turn, and Back returns to this address
      setSheet("line");
      setAsked(0);
      setPlaying(true);
    },
    close,
    go: (to: number) => {
      setPlaying(false);
      setAsked(to);
    },
  };
}
