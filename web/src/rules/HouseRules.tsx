import type { Rules } from "../transport/aliases";
import type { GameInfo } from "../transport/schema";
import { changedRules, valueIn } from "./labels";
import { Presets } from "./Presets";
import { RuleInput } from "./RuleInput";

interface Props {
  game: GameInfo;
  rules: Rules;
  onChange: (rules: Rules) => void;
}

export function HouseRules({ game, rules, onChange }: Props) {
  const changed = changedRules(game, rules);
  return (
    <section class="rule-choices" key={game.name}>
      <Presets game={game} rules={rules} onChange={onChange} />
      {game.house_rules.map((rule) => (
        <label key={rule.name} class="field" data-changed={changed.includes(rule)}>
          <span>
            <b>{rule.title}</b>
            <small>{rule.help}</small>
          </span>
          <RuleInput
            rule={rule}
            value={valueIn(rules, rule)}
            onChange={(value) => onChange({ ...rules, [rule.name]: value })}
          />
        </label>
      ))}
    </section>
  );
}
