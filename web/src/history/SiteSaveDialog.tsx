import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { reconcile } from "../storage/reconcile";
import { errorMessage } from "../transport/errors";
import type { StoredGames } from "../transport/stored";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { collectExport } from "./export/collect";
import { withWholeGames } from "./export/wholeGames";
import { fileContents } from "./export/wording";
import { copyName, SaveFile } from "./SaveFile";

interface Saved {
  contents: string;
  files: { name: string; text: string }[];
}

async function prepare(games: StoredGames): Promise<Saved> {
  await reconcile(games);
  const keys = collectExport();
  const copies = await withWholeGames(keys, await games.readAll(), games.version);
  const part = (index: number) => (copies.length > 1 ? `-${index + 1}-of-${copies.length}` : "");
  return {
    contents: fileContents(keys, "every move", "your reviews", "your figures", "your settings"),
    files: copies.map((copy, index) => ({ name: copyName() + part(index), text: JSON.stringify(copy) })),
  };
}

/** Offers all that the static site has stored, as a file to save or send. */
export function SiteSaveDialog({ games, onClose }: { games: StoredGames; onClose: () => void }) {
  const [saved, setSaved] = useState<Saved>();
  const [problem, setProblem] = useState("");
  useLayoutEffect(
    () => void prepare(games).then(setSaved, (error: unknown) => setProblem(errorMessage(error))),
    [],
  );
  return (
    <Dialog title="Save a copy" onClose={onClose}>
      {problem ? (
        <Problem>{problem}</Problem>
      ) : saved ? (
        <Files {...saved} />
      ) : (
        <p role="status">Gathering your games…</p>
      )}
    </Dialog>
  );
}

function Files({ contents, files }: Saved) {
  const [run, problem, isBusy] = useAction();
  // Chrome's share sheet refuses JSON, and takes text.
  const toSend = useMemo(
    () => ({ files: files.map(({ name, text }) => new File([text], `${name}.txt`, { type: "text/plain" })) }),
    [files],
  );
  const send = () =>
    navigator.share(toSend).catch((error: Error) => {
      if (error.name !== "AbortError") throw new Error("This browser could not send it. Save it instead.");
    });
  const isOne = files.length === 1;
  return (
    <div class="ways">
      <p>A copy holds {contents}. Save another when you have played more.</p>
      {!isOne && <p>It is too much for one file, so save all {files.length}.</p>}
      {files.map((file, index) => (
        <SaveFile key={file.name} {...file}>
          {isOne ? "Save a file" : `Save file ${index + 1} of ${files.length}`}
        </SaveFile>
      ))}
      {navigator.canShare?.(toSend) && (
        <button disabled={isBusy} onClick={() => run(send)}>
          Send to another device
        </button>
      )}
      {problem && <Problem>{problem}</Problem>}
      <p>To use it, here or on another device, open Your games and choose Bring in a copy.</p>
    </div>
  );
}
