import { CopyField } from "../sharing/CopyField";

/** Offers some text through the device's share sheet, where it has one, and in a field to copy. */
export function PassOn({ text, label }: { text: string; label: string }) {
  return (
    <>
      <CopyField link={text} label={label} />
      {"share" in navigator && (
        // Closing the share sheet counts as a failure, and after any other the field is still there.
        <button
          class="pass-on"
          disabled={!text}
          onClick={() => void navigator.share({ text }).catch(() => {})}
        >
          Share with an app
        </button>
      )}
    </>
  );
}
