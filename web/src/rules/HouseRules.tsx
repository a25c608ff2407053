import type { Rules, RuleValue } from "../transport/aliases";
import type { GameInfo, HouseRuleInfo } from "../transport/schema";
import { changedRules, ruleLabel, valueLabel } from "./labels";

interface Props {
  game: GameInfo;
  rules: Rules;
  onChange: (rules: Rules) => void;
}

export function HouseRules({ game, rules, onChange }: Props) {
  const valueIn = (chosen: Rules, rule: HouseRuleInfo) => chosen[rule.name] ?? rule.default;
  const presets = [{ name: "Standard", help: "", rules: {} }, ...game.presets];
  const inUse = presets.find((preset) =>
    game.house_rules.every((rule) => valueIn(preset.rules, rule) === valueIn(rules, rule)),
  );
  const changed = changedRules(game, rules);
  return (
    <section>
      <h3>House rules</h3>
      <div class="presets">
        {presets.map((preset) => (
          <button
            key={preset.name}
            type="button"
            aria-pressed={preset === inUse}
            onClick={() => onChange(preset.rules)}
          >
            {preset.name}
          </button>
        ))}
      </div>
      {inUse?.help && <small>{inUse.help}</small>}
      {game.house_rules.map((rule) => (
        <label key={rule.name} class="field" data-changed={changed.includes(rule)}>
          <span>
            <b>{ruleLabel(rule)}</b>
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

function RuleInput({
  rule,
  value,
  onChange,
}: {
  rule: HouseRuleInfo;
  value: RuleValue;
  onChange: (value: RuleValue) => void;
}) {
  const { values, name } = rule;
  if (typeof value === "boolean") {
    return <input type="checkbox" name={name} checked={value} onChange={() => onChange(!value)} />;
  }
  if (values) {
    return (
      <select
        name={name}
        value={String(value)}
        onChange={(event) => onChange(values[event.currentTarget.selectedIndex] ?? null)}
      >
        {values.map((each) => (
          <option key={String(each)} value={String(each)}>
            {valueLabel(each)}
          </option>
        ))}
      </select>
    );
  }
  return (
    <input
      type="number"
      inputMode="numeric"
      name={name}
      min={rule.min ?? undefined}
      max={rule.max ?? undefined}
      value={value ?? ""}
      placeholder="any"
      onChange={({ currentTarget: input }) => {
        if (input.reportValidity()) onChange(input.value ? input.valueAsNumber : rule.default);
      }}
    />
  );
}
