import { saveToDisk } from "../../platform/saveToDisk";
import { errorMessage } from "../errors";
import type { Download } from "../interface";
import { call } from "./call";
import { updateStatus } from "./status";

const underWay = new Set<string>();

/** Makes a link that has Python write a file when it is tapped. Taps that come before the file add nothing. */
export function download(name: string, ...given: unknown[]): Download {
  const request = JSON.stringify([name, given]);
  function onClick(event: MouseEvent) {
    event.preventDefault();
    if (underWay.has(request)) return;
    underWay.add(request);
    updateStatus({ downloadProblem: "" });
    writtenFile(name, ...given)
      .then(saveToDisk, (error: unknown) => updateStatus({ downloadProblem: errorMessage(error) }))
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

/** Has Python write a file. */
export async function writtenFile(request: string, ...given: unknown[]): Promise<File> {
  const { name, type, text } = await call<WrittenFile>(request, ...given);
  return new File([text], name, { type });
}
