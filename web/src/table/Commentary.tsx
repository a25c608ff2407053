import { useEffect, useRef, useState } from "preact/hooks";
import type { View } from "../api/types";
import { useSettings } from "../settings";
import { narrate } from "./narration";
import type { Scene } from "./scene";
import { sound } from "./sounds";

const LINES_KEPT = 12;

/** The table for the ears: words for a screen reader, and sounds for those who want them. */
export function Commentary({ scene }: { scene: Scene }) {
  const { sounds } = useSettings();
  const before = useRef<View>();
  const [log, setLog] = useState({ count: 0, lines: [] as string[] });
  useEffect(() => {
    const fresh = narrate(before.current, scene);
    if (sounds && scene.view.trick.length > (before.current?.trick.length ?? 0)) sound("card");
    if (sounds && scene.moves.length) sound("turn");
    before.current = scene.view;
    setLog(({ count, lines }) => ({
      count: count + fresh.length,
      lines: [...lines, ...fresh].slice(-LINES_KEPT),
    }));
  }, [scene.view]);
  return (
    <div class="unseen" role="log" aria-label="Commentary">
      {log.lines.map((line, i) => (
        <p key={log.count - log.lines.length + i}>{line}</p>
      ))}
    </div>
  );
}
