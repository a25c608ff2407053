import * as v from "valibot";
import { loadStored, saveStored, storedKeys } from "../../storage/local";
import { optionsFor, playerName, saveOptions, savePlayerName } from "../../storage/preferences";
import type { RuleValue } from "../../transport/aliases";
import type { Catalogue, HouseRuleInfo } from "../../transport/schema";
import { PREFERENCES, type Preferences } from "./format";

const OPTIONS = "choices.";

function storedIfAny(key: string): object | undefined {
  const value = loadStored(key, {});
  return Object.keys(value).length ? value : undefined;
}

const withoutBlanks = (preferences: Preferences) =>
  Object.values(preferences).some(Boolean) ? preferences : undefined;

/** Returns what the person has chosen in this browser, if anything. */
export function storedPreferences(): Preferences | undefined {
  const games = storedKeys(OPTIONS).map((key) => key.slice(OPTIONS.length));
  const { success, output } = v.safeParse(PREFERENCES, {
    name: playerName() || undefined,
    settings: storedIfAny("settings"),
    games: games.length ? Object.fromEntries(games.map((game) => [game, optionsFor(game)])) : undefined,
    padSetup: storedIfAny("pad"),
  });
  return success ? withoutBlanks(output) : undefined;
}

/** Returns the preferences that have not been chosen here. A house rule that this server lacks is left out. */
export function missingPreferences(offered: Preferences, catalogue: Catalogue): Preferences | undefined {
  const games = catalogue.games.flatMap(({ name, house_rules }) => {
    const options = offered.games?.[name];
    if (!options || storedIfAny(OPTIONS + name)) return [];
    const rules = Object.entries(options.rules).filter(([chosen, value]) =>
      house_rules.some((rule) => rule.name === chosen && allows(rule, value)),
    );
    return [[name, { ...options, rules: Object.fromEntries(rules) }] as const];
  });
  const hasSettings = Object.keys(offered.settings ?? {}).length > 0;
  return withoutBlanks({
    name: playerName() ? undefined : offered.name,
    settings: hasSettings && !storedIfAny("settings") ? offered.settings : undefined,
    games: games.length ? Object.fromEntries(games) : undefined,
    padSetup: storedIfAny("pad") ? undefined : offered.padSetup,
  });
}

function allows({ values, min, max, default: usual }: HouseRuleInfo, value: RuleValue): boolean {
  if (values) return values.includes(value);
  return typeof value === "number" ? value >= (min ?? value) && value <= (max ?? value) : value === usual;
}

export function savePreferences({ name, settings, games = {}, padSetup }: Preferences): void {
  if (name) savePlayerName(name);
  if (settings) saveStored("settings", settings);
  if (padSetup) saveStored("pad", padSetup);
  for (const [game, options] of Object.entries(games)) saveOptions(game, options);
}
