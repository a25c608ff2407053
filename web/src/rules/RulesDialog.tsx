import { useEffect, useState } from "preact/hooks";
import { transport } from "../transport";
import type { Rules } from "../transport/aliases";
import type { GameInfo } from "../transport/schema";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { changedRules, ruleLabel, valueLabel } from "./labels";

/** Moves the guide's headings one level down, under the dialog's own. */
const demoteHeadings = (html: string) =>
  html
    .replace(/<h1>.*?<\/h1>/, "")
    .replace(/<(\/?)h([2-5])>/g, (_, slash, level) => `<${slash}h${+level + 1}>`);

export function RulesDialog({
  game,
  rules = {},
  onClose,
}: {
  game: GameInfo;
  rules?: Rules;
  onClose: () => void;
}) {
  const [html, setHtml] = useState("");
  const [run, problem] = useAction();
  useEffect(
    () => run(async () => setHtml(demoteHeadings((await transport.getGuide(game.name)).html))),
    [game],
  );
  const changed = changedRules(game, rules);
  return (
    <Dialog title={`How to play ${game.title}`} onClose={onClose}>
      {changed.length > 0 && (
        <section class="callout">
          <h3>House rules at this table</h3>
          <ul>
            {changed.map((rule) => (
              <li key={rule.name}>
                <b>
                  {ruleLabel(rule)}: {valueLabel(rules[rule.name])}.
                </b>{" "}
                {rule.help}
              </li>
            ))}
          </ul>
        </section>
      )}
      <Problem>{problem}</Problem>
      {/* The server renders this from the project's own text: no player's words are in it. */}
      <div class="guide" dangerouslySetInnerHTML={{ __html: html }} />
    </Dialog>
  );
}
