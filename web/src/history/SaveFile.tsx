import { useEffect, useMemo } from "preact/hooks";

/** Returns the name of a copy that is saved today, without its ending. */
export const copyName = () =>
  // Swedish dates read as 2026-12-25, in the local time zone.
  `oddtrick-your-games-${new Date().toLocaleDateString("sv")}`;

export function SaveFile({ text, name, children }: { text: string; name: string; children: string }) {
  const file = useMemo(() => URL.createObjectURL(new Blob([text], { type: "application/json" })), [text]);
  useEffect(() => () => URL.revokeObjectURL(file), [file]);
  return (
    <a class="button primary" href={file} download={`${name}.json`}>
      {children}
    </a>
  );
}
