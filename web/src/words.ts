import type { GameInfo, HouseRule, Rules, RuleValue } from "./api/types";

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const minus = (value: number) => String(value).replace("-", "−");
export const signed = (value: number) => (value > 0 ? `+${value}` : minus(value));
export const listed = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

export const ruleLabel = (rule: HouseRule) =>
  capital(
    rule.name
      .replaceAll("_", " ")
      .replace(/\bnt\b/, "no-trump")
      .replace(/\bmin\b/, "minimum"),
  );

export function valueLabel(value: RuleValue | undefined): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return String(value ?? "not set").replace(/-nt$/, " with no-trump");
}

export const changedRules = (game: GameInfo, rules: Rules): HouseRule[] =>
  game.house_rules.filter((rule) => rule.name in rules && rules[rule.name] !== rule.default);

/** "Minimum bid: 4 · Jokers: 1", or nothing for the standard game. */
export const houseRulesLine = (game: GameInfo, rules: Rules): string =>
  changedRules(game, rules)
    .map((rule) => `${ruleLabel(rule)}: ${valueLabel(rules[rule.name])}`)
    .join(" · ");
