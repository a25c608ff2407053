import { joinFacts } from "../../listing/wording";
import { HouseRules } from "../../rules/HouseRules";
import { choiceLabel, houseRulesLine, overruling } from "../../rules/labels";
import { RuleInput } from "../../rules/RuleInput";
import { useDraft } from "../../storage/drafts";
import type { EventKind, EventKinds, EventPreview, GameInfo } from "../../transport/schema";
import { pluralize } from "../../ui/format";
import { optionValues, type Choices, type Choose } from "./plan";

interface Props {
  kind: EventKind;
  choices: Choices;
  choose: Choose;
  preview?: EventPreview;
}

const digitsIn = (input: HTMLInputElement) => (input.value = input.value.replace(/\D/g, "").slice(0, 4));

/** These decide how long the evening is, so they are always in view. */
export function LengthOptions({ kind, choices, choose, preview }: Props) {
  const { rounds, playoff = 0 } = choices;
  const playoffs = kind.playoff_choices.filter(
    (pairs) => pairs === playoff || (preview?.playoff_choices.includes(pairs) ?? true),
  );
  return (
    <div>
      <label class="field">
        <span>
          <b>Rounds</b>
        </span>
        <input
          class="setup-number"
          name="rounds"
          inputMode="numeric"
          autocomplete="off"
          value={rounds ?? preview?.rounds}
          placeholder={String(preview?.rounds ?? "")}
          onInput={({ currentTarget }) => choose({ rounds: digitsIn(currentTarget) })}
        />
      </label>
      {playoffs.length > 0 && (
        <label class="field">
          <span>
            <b>Play-off</b>
          </span>
          <select
            name="playoff"
            value={playoff}
            onChange={({ currentTarget }) => choose({ playoff: Number(currentTarget.value) })}
          >
            {playoffs.map((pairs) => (
              <option key={pairs} value={pairs}>
                {pairs ? `The best ${pairs} pairs` : "None"}
              </option>
            ))}
          </select>
        </label>
      )}
    </div>
  );
}

/** These have good defaults, so they are folded away under a line that says what they are. */
export function MoreOptions(props: Props & { offered: EventKinds; game: GameInfo }) {
  const { offered, kind, game, choices, choose, preview } = props;
  const [isOpen, setOpen] = useDraft("event-setup.options", false);
  const values = optionValues(kind, choices);
  const padRules = choices.padRules[game.name] ?? {};
  const padGame = {
    ...game,
    house_rules: game.house_rules.filter(({ name }) => kind.pad_rules.includes(name)),
  };
  const overruledBy = (rule: EventKind["options"][number]) =>
    overruling({ ...game, house_rules: kind.options }, values, rule);
  const summary = joinFacts(
    choices.title.trim(),
    ...kind.options.map((rule) => !overruledBy(rule) && choiceLabel(rule, values)),
    Number(choices.minutes) ? `Clock: ${pluralize(Number(choices.minutes), "minute")}` : "No clock",
    houseRulesLine(padGame, padRules),
  );
  return (
    <details
      class="setup-options"
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>
        Title, rules and clock <small>{summary}</small>
      </summary>
      <label class="field">
        <span>
          <b>Title</b>
          <small>It heads the hall screen and all that you print.</small>
        </span>
        <input
          name="title"
          dir="auto"
          maxLength={offered.longest_title}
          value={choices.title}
          placeholder={preview?.title}
          onInput={({ currentTarget }) => choose({ title: currentTarget.value })}
        />
      </label>
      <div class="rule-choices">
        {kind.options.map((rule) => {
          const other = overruledBy(rule);
          return (
            <label key={rule.name} class="field">
              <span>
                <b>{rule.title}</b>
                <small>{other ? `This does nothing with “${choiceLabel(other, values)}”.` : rule.help}</small>
              </span>
              <RuleInput
                rule={rule}
                value={values[rule.name] ?? null}
                onChange={(value) => {
                  const rules = { ...choices.rules[game.name], [rule.name]: value };
                  choose({ rules: { ...choices.rules, [game.name]: rules } });
                }}
              />
            </label>
          );
        })}
        <label class="field">
          <span>
            <b>Minutes for a round</b>
            <small>With a number here, up to {offered.most_minutes}, the hall screen shows a clock.</small>
          </span>
          <input
            class="setup-number"
            name="minutes"
            inputMode="numeric"
            autocomplete="off"
            value={choices.minutes}
            placeholder="no clock"
            onInput={({ currentTarget }) => choose({ minutes: digitsIn(currentTarget) })}
          />
        </label>
      </div>
      {kind.pad_rules.length > 0 && <PadRules {...{ choices, choose }} game={padGame} />}
    </details>
  );
}

function PadRules({ game, choices, choose }: { game: GameInfo; choices: Choices; choose: Choose }) {
  const [isOpen, setOpen] = useDraft("event-setup.pad-rules", false);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        How a hand is bid and scored <small>These decide what a game’s score can be.</small>
      </summary>
      <HouseRules
        game={game}
        rules={choices.padRules[game.name] ?? {}}
        onChange={(rules) => choose({ padRules: { ...choices.padRules, [game.name]: rules } })}
      />
    </details>
  );
}
