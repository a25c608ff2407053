import { IS_STATIC_SITE } from "../../platform/build";
import { pluralize } from "../../ui/format";
import { PlayOff, RoundCount } from "./Length";
import { Setting } from "./Setting";
import type { Desk } from "./useDesk";

export function SettingsPanel({ desk }: { desk: Desk }) {
  const { title, clock, is_over } = desk.state;
  const clockSet = (minutes: number) =>
    minutes ? `The clock gives each round ${pluralize(minutes, "minute")}.` : "There is no clock.";
  return (
    <section class="paper desk-panel" aria-labelledby="desk-settings">
      <h2 id="desk-settings">Settings</h2>
      <Setting
        desk={desk}
        label="Title"
        value={title}
        change={(title) => [{ kind: "display", title }, `The title is now ${title}.`]}
      />
      {!is_over && (
        <>
          <Setting
            desk={desk}
            label="Minutes on the clock"
            value={clock?.minutes ?? 0}
            range={[0]}
            change={(text) => [{ kind: "display", minutes: Number(text) }, clockSet(Number(text))]}
          />
          <small>With 0 there is no clock. You start it for each round, and the hall screen shows it.</small>
        </>
      )}
      <RoundCount desk={desk} />
      <PlayOff desk={desk} />
      {!IS_STATIC_SITE && (
        <>
          <h3>Other devices</h3>
          <button onClick={() => desk.open("organiser")}>Carry on from another device</button>
        </>
      )}
    </section>
  );
}
