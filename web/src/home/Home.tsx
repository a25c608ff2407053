import { useEffect, useRef } from "preact/hooks";
import { Link } from "wouter-preact";
import { CardFace } from "../cards/CardFace";
import { KeptMark } from "../device/KeptMark";
import { Progress } from "../device/Progress";
import { useStart } from "../device/useStart";
import { screenFor } from "../games";
import { AppStatus } from "../offline/AppStatus";
import { CreditsLink } from "../offline/CreditsLink";
import { PadSetup } from "../pad/PadSetup";
import { FRIENDS_URL, IS_STATIC_SITE } from "../platform/build";
import { makeTable } from "../players/seating";
import { reviewFile } from "../review/openReview";
import { ROUTES } from "../routing/paths";
import { useSheet } from "../routing/useSheet";
import { useTitle } from "../routing/useTitle";
import { houseRulesLine } from "../rules/labels";
import { RulesDialog } from "../rules/RulesDialog";
import { SettingsDialog } from "../settings/SettingsDialog";
import { optionsFor } from "../storage/preferences";
import type { Catalogue, GameInfo } from "../transport/schema";
import { Outage, Problem } from "../ui/Notice";
import { botSeats } from "./botSeats";
import { FriendsDialog } from "./FriendsDialog";
import { Resume } from "./Resume";
import { SetupDialog } from "./SetupDialog";

/** Shows the first page. `outage` says why the catalogue is the one from the last visit, if it is. */
export function Home({ catalogue, outage }: { catalogue: Catalogue; outage: string }) {
  const [sheet, setSheet] = useSheet<"settings" | "pad">("home");
  const close = () => setSheet(undefined);
  useTitle("Oddtrick: play whist");
  return (
    <div class="page">
      <header class="masthead">
        <div>
          <h1>Oddtrick</h1>
          <p>
            Four games of whist, {IS_STATIC_SITE && !FRIENDS_URL ? "with bots" : "with bots or with friends"}.
          </p>
        </div>
        <button class="quiet" onClick={() => setSheet("settings")}>
          Settings
        </button>
        {IS_STATIC_SITE && <Progress />}
      </header>
      {outage && <Outage>{outage}</Outage>}
      <main>
        <nav class="elsewhere" aria-label="More">
          <Link class="button quiet" href={ROUTES.learn}>
            Learn
          </Link>
          <button class="quiet" onClick={() => setSheet("pad")}>
            Score pad
          </button>
          <Link class="button quiet" href={ROUTES.history}>
            Your games
          </Link>
          <Link class="button quiet for-organisers" href={ROUTES.events}>
            Run a drive or a tournament
          </Link>
        </nav>
        <Resume catalogue={catalogue} />
        <div class="games">
          {catalogue.games.map((game) => (
            <GameTile key={game.name} game={game} catalogue={catalogue} />
          ))}
        </div>
        <Upload />
      </main>
      <footer>
        No account and no advertising. <CreditsLink />
        <AppStatus />
      </footer>
      {sheet === "pad" && <PadSetup catalogue={catalogue} onClose={close} />}
      {sheet === "settings" && <SettingsDialog onClose={close} />}
    </div>
  );
}

function Upload() {
  const { start, kept, problem } = useStart(reviewFile);
  const box = useRef<HTMLDivElement>(null);
  // The button is at the foot of the page, so a refusal under it would be off the screen.
  useEffect(() => {
    if (problem) box.current?.scrollIntoView({ block: "nearest" });
  }, [problem]);
  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) start(file);
    // Otherwise, choosing the same file again would not be noticed.
    input.value = "";
  }
  return (
    <div class="upload" ref={box}>
      <label class="button quiet">
        Review a saved game
        <input type="file" accept=".json,application/json" onChange={open} />
        {kept && <KeptMark />}
      </label>
      <Problem>{problem}</Problem>
    </div>
  );
}

function GameTile({ game, catalogue }: { game: GameInfo; catalogue: Catalogue }) {
  const [dialog, setDialog] = useSheet<"bots" | "friends" | "rules">(`tile ${game.name}`);
  const close = () => setDialog(undefined);
  const { rules } = optionsFor(game.name);
  const { start, kept, problem } = useStart<"play">(() =>
    makeTable(game, botSeats(game, catalogue), optionsFor(game.name).rules),
  );
  const houseRules = houseRulesLine(game, rules);
  return (
    <section class="game paper" aria-label={game.title}>
      <div class="emblem" aria-hidden="true">
        {screenFor(game.name).tileCards.map((card, i) => (
          <CardFace key={i} card={card} silent />
        ))}
      </div>
      <div class="about">
        <h2>{game.title}</h2>
        <p class="players">
          {game.seats} players{game.sides < game.seats && ", in partnerships"}
        </p>
        {/* The summary describes the usual game, and may name what a house rule has taken out. */}
        <p>{houseRules || game.summary}</p>
      </div>
      <div class="choices">
        <button
          class="primary"
          aria-label={`Play ${game.title}`}
          aria-busy={kept === "play" || undefined}
          onClick={() => start("play")}
        >
          Play
          {kept === "play" && <KeptMark />}
        </button>
        <button aria-label={`Friends: ${game.title}`} onClick={() => setDialog("friends")}>
          Friends
        </button>
        <button aria-label={`Options: ${game.title}`} onClick={() => setDialog("bots")}>
          Options
        </button>
        <button aria-label={`Rules: ${game.title}`} onClick={() => setDialog("rules")}>
          Rules
        </button>
        <Problem>{problem}</Problem>
      </div>
      {dialog === "rules" ? (
        <RulesDialog game={game} rules={rules} onClose={close} />
      ) : dialog === "friends" && IS_STATIC_SITE ? (
        <FriendsDialog onClose={close} />
      ) : (
        dialog && (
          <SetupDialog game={game} catalogue={catalogue} withFriends={dialog === "friends"} onClose={close} />
        )
      )}
    </section>
  );
}
