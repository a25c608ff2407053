import { useEffect, useMemo, useState } from "preact/hooks";
import { fullAddress } from "../../routing/address";
import { eventPath } from "../../routing/paths";
import { friendLink } from "../../sharing/friendLink";
import { QrCode } from "../../sharing/QrCode";
import { transport } from "../../transport";

/** Shows a QR code of the look-up page, if another device could open that. */
export function LookupCode({ id, isOnline }: { id: string; isOnline: boolean }) {
  const [base, setBase] = useState<string | null>(null);
  // A server is restarted in order to be shared, so it is asked again after an outage.
  useEffect(() => {
    transport.getCatalogue().then(
      ({ base_url }) => setBase(base_url),
      () => {},
    );
  }, [isOnline]);
  const link = friendLink(eventPath(id), base, fullAddress(""));
  const code = useMemo(() => link && <QrCode text={link} ecc="L" />, [link]);
  return code ? (
    <figure class="hall-code" data-link={link}>
      {code}
      <figcaption>Your own card</figcaption>
    </figure>
  ) : null;
}
