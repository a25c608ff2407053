import { errorMessage } from "../errors";
import type { Download } from "../interface";
import { call } from "./call";
import { updateStatus } from "./status";

/** Safari reads the file only once the player has agreed to the download. */
const KEEP_MS = 120_000;
const underWay = new Set<string>();

/** Makes a link that has Python write a file when it is tapped. Taps that come before the file add nothing. */
export function download(name: string, ...given: unknown[]): Download {
  const request = JSON.stringify([name, given]);
  function onClick(event: MouseEvent) {
    event.preventDefault();
    if (underWay.has(request)) return;
    underWay.add(request);
    updateStatus({ downloadProblem: "" });
    call<WrittenFile>(name, ...given)
      .then(save, (error: unknown) => updateStatus({ downloadProblem: errorMessage(error) }))
      .finally(() => underWay.delete(request))
      .catch(reportError);
  }
  return { href: "#", onClick };
}

interface WrittenFile {
  name: string;
  type: string;
  text: string;
}

function save({ name, type, text }: WrittenFile): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
