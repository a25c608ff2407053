import { useEffect, useState } from "preact/hooks";
import { getGuide } from "../api/http";
import type { GameInfo, Rules } from "../api/types";
import { Problem } from "../Notice";
import { useAction } from "../useAction";
import { changedRules, ruleLabel, valueLabel } from "../words";
import { Dialog } from "./Dialog";

/** The guide's headings go one level down, under the dialog's own. */
const underDialog = (html: string) =>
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
  useEffect(() => run(async () => setHtml(underDialog((await getGuide(game.name)).html))), [game]);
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
