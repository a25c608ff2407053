import { useEffect, useState } from "preact/hooks";
import { fileAddress } from "../routing/address";
import { useSheet } from "../routing/useSheet";
import "../styles/offline.css";
import { Dialog } from "../ui/Dialog";

const TITLE = "Credits and licences";
const NOTICES = fileAddress("notices.txt");

/** Shows the notices in a dialog, since an installed app has no Back button with which to leave a text file. */
export function CreditsLink() {
  const [sheet, setSheet] = useSheet<"notices">("credits");
  function open(event: MouseEvent) {
    event.preventDefault();
    setSheet("notices");
  }
  return (
    <>
      <a class="credits" href={NOTICES} onClick={open}>
        {TITLE}
      </a>
      {sheet && (
        <Dialog title={TITLE} onClose={() => setSheet(undefined)}>
          <Notices />
        </Dialog>
      )}
    </>
  );
}

/** Joins the lines of each paragraph, which were broken for a wider screen than a phone's. */
const joinLines = (text: string) => text.replace(/(.)\n(?=.)/g, "$1 ");

function Notices() {
  const [text, setText] = useState("Loading…");
  useEffect(() => {
    fetch(NOTICES)
      .then((response) => (response.ok ? response.text() : Promise.reject(new Error(response.statusText))))
      .then(setText, () =>
        setText("The credits could not be loaded. Check your connection, and open them again."),
      );
  }, []);
  return (
    <p class="licences" tabIndex={0} data-scrolls-sideways>
      {joinLines(text)}
    </p>
  );
}
