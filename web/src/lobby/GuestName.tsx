import type { RefObject } from "preact";
import { useState } from "preact/hooks";
import { NameField } from "../players/NameField";
import { useDraft } from "../storage/drafts";
import { playerName } from "../storage/preferences";

/** Asks a guest for their name, and says what to do next. */
export function GuestName({ form, hasRoom }: { form: RefObject<HTMLFormElement>; hasRoom: boolean }) {
  const [name, setName] = useState(playerName);
  const [entered, setEntered] = useDraft("lobby.entered-name", "");

  /** Enter takes no seat, since it does not say which is wanted. It puts away the keyboard that hides them. */
  function finish(event: Event) {
    event.preventDefault();
    form.current?.querySelector("input")?.blur();
    setEntered(name);
  }

  function hint() {
    if (!hasRoom) return "No seat is free just now.";
    if (!name) return "Give your name, then choose a seat.";
    return name === entered ? <b>Now press “Sit here” below.</b> : "Next, choose a seat below.";
  }

  return (
    <form ref={form} class="name-form" onInput={() => setName(playerName())} onSubmit={finish}>
      <NameField />
      <small role="status">{hint()}</small>
    </form>
  );
}
