import type { Rules, RuleValue } from "../transport/aliases";
import type { GameInfo, HouseRuleInfo } from "../transport/schema";

export const valueIn = (rules: Rules, rule: HouseRuleInfo): RuleValue => rules[rule.name] ?? rule.default;

/** Returns a value in a player's words. A plain number is its own label. */
export const valueLabel = (rule: HouseRuleInfo, value: RuleValue): string =>
  rule.labels.find((each) => each.value === value)?.label ?? String(value);

/** Names a rule with its value, as in "Minimum bid: 4". */
export const choiceLabel = (rule: HouseRuleInfo, rules: Rules): string =>
  `${rule.title}: ${valueLabel(rule, valueIn(rules, rule))}`;

/** Lists the rules that are not as in `earlier`, which is the standard game if it is left out. */
export const changedRules = (game: GameInfo, rules: Rules, earlier: Rules = {}): HouseRuleInfo[] =>
  game.house_rules.filter((rule) => valueIn(rules, rule) !== valueIn(earlier, rule));

/** Lists the changed rules, as in "Minimum bid: 4 · Jokers: left out". The standard game gives "". */
export const houseRulesLine = (game: GameInfo, rules: Rules): string =>
  changedRules(game, rules)
    .map((rule) => choiceLabel(rule, rules))
    .join(" · ");
