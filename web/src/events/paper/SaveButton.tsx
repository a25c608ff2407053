import { useState } from "preact/hooks";
import { saveToDisk } from "../../platform/saveToDisk";
import { Problem } from "../../ui/Notice";
import { useAction } from "../../ui/useAction";

interface Props {
  write: () => Promise<File>;
  children: string;
}

/** Saves a file that has to be asked for, and then says what it is called. */
export function SaveButton({ write, children }: Props) {
  const [run, problem, isBusy] = useAction();
  const [saved, setSaved] = useState("");
  async function save() {
    const file = await write();
    saveToDisk(file);
    setSaved(`Look for ${file.name} in your downloads.`);
  }
  return (
    <>
      <button disabled={isBusy} onClick={() => run(save)}>
        {children}
      </button>
      <small role="status">{problem ? "" : saved}</small>
      <Problem>{problem}</Problem>
    </>
  );
}
