import { ROUTES } from "../routing/paths";
import { useSheet } from "../routing/useSheet";
import type { GameInfo } from "../transport/schema";
import { Dialog } from "../ui/Dialog";
import { PassOn } from "./PassOn";
import { shareLine } from "./shareLine";
import { useFriendLink } from "./useFriendLink";

interface Props {
  day: string;
  /** The games to tell of, if they have been played. */
  games: GameInfo[];
}

/** Shows the button and the sheet for sharing a day's results. */
export function ShareResult(props: Props) {
  const [sheet, setSheet] = useSheet<"open">("daily");
  return (
    <>
      <button onClick={() => setSheet("open")}>Share result</button>
      {sheet && (
        <Dialog title="Share result" onClose={() => setSheet()}>
          <Line {...props} />
        </Dialog>
      )}
    </>
  );
}

function Line({ day, games }: Props) {
  const linkTo = useFriendLink();
  const text = shareLine(day, games, linkTo(ROUTES.daily));
  return (
    <>
      <p>This gives nothing away about the cards.</p>
      <p class="callout">{shareLine(day, games)}</p>
      <PassOn text={text} label="The line to share" />
    </>
  );
}
