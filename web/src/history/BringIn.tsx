import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { takeFragment } from "../routing/fragment";
import { useSheet } from "../routing/useSheet";
import { useDraft } from "../storage/drafts";
import { device } from "../transport";
import { errorMessage } from "../transport/errors";
import type { Catalogue } from "../transport/schema";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { readExportFile, type ReadExport } from "./export/format";
import { FRAGMENT, readFragment, readLink } from "./export/link";
import { ImportPreview } from "./ImportPreview";
import { SitePreview } from "./SitePreview";

// The keys leave the address as the page starts, even if it then has to wait for the server.
let arrivedWithPage = takeFragment(FRAGMENT);

interface Props {
  catalogue: Catalogue;
  onImported: (additions: string[]) => void;
}

/** Offers to bring in a copy from a file or a link, and opens by itself for a link in the address. */
export function BringIn({ catalogue, onImported }: Props) {
  const [sheet, setSheet] = useSheet<"open">("bring-in");
  const [copy, setCopy] = useDraft<ReadExport | undefined>("bring-in.copy", undefined);
  const [pasted, setPasted] = useDraft("bring-in.link", "");
  const [problem, setProblem] = useState("");

  async function read(source: () => ReadExport | Promise<ReadExport>) {
    setCopy(undefined);
    try {
      setCopy(await source());
      setProblem("");
    } catch (error) {
      setProblem(errorMessage(error));
    }
  }

  // A closed sheet must not leave keys behind in the tab's drafts.
  useLayoutEffect(() => {
    if (sheet) return;
    setCopy(undefined);
    setPasted("");
    setProblem("");
  }, [sheet]);

  useEffect(() => {
    function receive() {
      const fragment = takeFragment(FRAGMENT) ?? arrivedWithPage;
      arrivedWithPage = undefined;
      if (fragment === undefined) return;
      setSheet("open");
      void read(() => readFragment(fragment, location.origin));
    }
    receive();
    addEventListener("hashchange", receive);
    return () => removeEventListener("hashchange", receive);
  }, []);

  function chooseFile({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) void read(() => readExportFile(file)).finally(() => (input.value = ""));
  }

  function submit(event: Event) {
    event.preventDefault();
    void read(() => readLink(pasted));
  }

  function refuse(reason: string) {
    setCopy(undefined);
    setProblem(reason);
  }

  const close = () => setSheet(undefined);
  return (
    <>
      <button onClick={() => setSheet("open")}>Bring in a copy</button>
      {sheet && (
        <Dialog title="Bring in a copy" onClose={close}>
          {copy && device ? (
            <SitePreview
              {...{ copy, catalogue, onImported }}
              games={device.storedGames}
              onRefused={refuse}
              onClose={close}
            />
          ) : copy ? (
            <ImportPreview {...{ copy, catalogue, onImported }} onClose={close} />
          ) : (
            <form class="bring-in" onSubmit={submit}>
              <Problem>{problem}</Problem>
              <p>You will see what a copy holds before it is added. Nothing that is here will be lost.</p>
              <div class="upload">
                <label class="button primary">
                  Choose a file
                  <input type="file" accept=".json,.txt,application/json,text/plain" onChange={chooseFile} />
                </label>
              </div>
              {/* A link holds only keys, which open nothing on the static site. */}
              {!device && (
                <>
                  <label for="pasted-link">Or paste a link</label>
                  <div class="copy">
                    <input
                      id="pasted-link"
                      inputMode="url"
                      autoComplete="off"
                      required
                      value={pasted}
                      onInput={({ currentTarget }) => setPasted(currentTarget.value)}
                    />
                    <button>Read</button>
                  </div>
                </>
              )}
            </form>
          )}
        </Dialog>
      )}
    </>
  );
}
