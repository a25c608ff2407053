import { fullAddress } from "../routing/address";
import { atMove, sharedHandPath } from "../routing/paths";
import { CopyField } from "../sharing/CopyField";
import { isOnlyForThisComputer } from "../sharing/friendLink";
import { QrCode } from "../sharing/QrCode";

/** Shows the link that carries one hand, and opens it at the move on show. */
export function ShareHand({ code, move }: { code: string; move?: number }) {
  const link = fullAddress(atMove(sharedHandPath(code), move));
  return (
    <>
      <p>The link itself holds this one hand, with the names and the score, and opens at this move.</p>
      <CopyField link={link} label="Link to this review" />
      {isOnlyForThisComputer(link) && (
        <p class="callout">
          Only this computer can reach this copy of Oddtrick, so the link opens only here.
        </p>
      )}
      <div class="hand-code">
        <QrCode text={link} ecc="L" />
      </div>
    </>
  );
}
