import { useEffect, useState } from "preact/hooks";
import { Progress } from "../device/Progress";
import { IS_STATIC_SITE } from "../platform/build";
import { transport } from "../transport";
import type { Rules } from "../transport/aliases";
import type { GameInfo } from "../transport/schema";
import { Dialog } from "../ui/Dialog";
import { Problem } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { changedRules, choiceLabel } from "./labels";

/** Moves the guide's headings under the dialog's own, and lets a table scroll when the text is large. */
const fitToDialog = (html: string) =>
  html
    .replace(/<h1>.*?<\/h1>/, "")
    .replace(/<(\/?)h([2-5])>/g, (_, slash, level) => `<${slash}h${+level + 1}>`)
    .replaceAll("<table>", '<div class="guide-table" tabindex="0" data-scrolls-sideways><table>')
    .replaceAll("</table>", "</table></div>");

interface Props {
  game: GameInfo;
  rules?: Rules;
  onClose: () => void;
}

/** Describes a game as it is played with these house rules. */
export function RulesDialog({ game, rules = {}, onClose }: Props) {
  const [html, setHtml] = useState("");
  const [run, problem, isBusy] = useAction();
  const changed = changedRules(game, rules);
  const chosen = Object.fromEntries(changed.map(({ name }) => [name, rules[name] ?? null]));
  const load = () =>
    run(async () => setHtml(fitToDialog((await transport.getGuide(game.name, chosen)).html)));
  useEffect(load, [game.name, JSON.stringify(chosen)]);
  return (
    <Dialog title={`How to play ${game.title}`} onClose={onClose}>
      {changed.length > 0 && (
        <section class="callout rules-in-force">
          <h3>House rules in this game</h3>
          <ul>
            {changed.map((rule) => (
              <li key={rule.name}>{choiceLabel(rule, rules)}</li>
            ))}
          </ul>
          {html && <small>The rules below include these.</small>}
        </section>
      )}
      <Problem>{problem}</Problem>
      {problem && (
        <button disabled={isBusy} onClick={load}>
          Try again
        </button>
      )}
      {!html && !problem && <p>Loading the rules…</p>}
      {IS_STATIC_SITE && !html && changed.length > 0 && <Progress />}
      {/* This is rendered from the project's own text: no player's words are in it. */}
      <div class="guide" dangerouslySetInnerHTML={{ __html: html }} />
    </Dialog>
  );
}
