import type { Rules, RuleValue } from "../transport/aliases";
import type { GameInfo, HouseRuleInfo } from "../transport/schema";
import { capitalize } from "../ui/format";

export const ruleLabel = (rule: HouseRuleInfo) =>
  capitalize(
    rule.name
      .replaceAll("_", " ")
      .replace(/\bnt\b/, "no-trump")
      .replace(/\bmin\b/, "minimum"),
  );

export function valueLabel(value: RuleValue | undefined): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value ?? "not set").replace(/-nt$/, " with no-trump");
}

export const changedRules = (game: GameInfo, rules: Rules): HouseRuleInfo[] =>
  game.house_rules.filter((rule) => rule.name in rules && rules[rule.name] !== rule.default);

/** Lists the changed rules, as in "Minimum bid: 4 · Jokers: 1". The standard game gives "". */
export const houseRulesLine = (game: GameInfo, rules: Rules): string =>
  changedRules(game, rules)
    .map((rule) => `${ruleLabel(rule)}: ${valueLabel(rules[rule.name])}`)
    .join(" · ");
