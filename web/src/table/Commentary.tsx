import { useEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "../games/scene";
import { useSettings } from "../settings/settings";
import type { View } from "../transport/aliases";
import { narrate } from "./narration";
import { playSound, unlockSounds } from "./sounds";

const LINES_KEPT = 12;

/** Narrates the table for a screen reader, and plays sounds for those who want them. */
export function Commentary({ scene }: { scene: Scene }) {
  const { sounds } = useSettings();
  const before = useRef<View>();
  const [log, setLog] = useState({ count: 0, lines: [] as string[] });
  useEffect(() => (sounds ? unlockSounds() : undefined), [sounds]);
  useEffect(() => {
    const fresh = narrate(before.current, scene);
    if (sounds && scene.view.trick.length > (before.current?.trick.length ?? 0)) playSound("card");
    if (sounds && scene.moves.length) playSound("turn");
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
