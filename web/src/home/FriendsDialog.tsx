import { FRIENDS_URL } from "../platform/build";
import { Dialog } from "../ui/Dialog";

/** Stands in for a table with friends on the static site, where a game never leaves its device. */
export function FriendsDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Play with friends" onClose={onClose}>
      {FRIENDS_URL ? (
        <>
          <p>Games with friends are played at another address, and need a connection.</p>
          <div class="dialog-foot">
            <a class="button primary" href={FRIENDS_URL} rel="noreferrer">
              Go to the friends’ tables
            </a>
          </div>
        </>
      ) : (
        <>
          <p>To play online, someone must run an Oddtrick table on a computer, and send you its link.</p>
          <p>For friends in the same room, use real cards, and Score pad will keep the score.</p>
        </>
      )}
    </Dialog>
  );
}
