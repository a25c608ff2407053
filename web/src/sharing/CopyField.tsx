import { useRef, useState } from "preact/hooks";

/** Shows a link beside a button that copies it. */
export function CopyField({ link, label }: { link: string; label: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState("");
  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setStatus("Copied.");
    } catch {
      // Over plain HTTP there is no clipboard API, but the selection can still be copied.
      setStatus(document.execCommand("copy") ? "Copied." : "The link is selected: copy it from there.");
    }
  }
  return (
    <>
      <div class="copy">
        <input ref={field} readOnly value={link} aria-label={label} />
        <button type="button" class="primary" onClick={() => void copy()}>
          Copy
        </button>
      </div>
      <small class="copy-status" role="status">
        {status}
      </small>
    </>
  );
}
