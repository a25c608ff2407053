import { useEffect, useState } from "preact/hooks";
import { fullAddress } from "../routing/address";
import { transport } from "../transport";
import { CopyField } from "./CopyField";
import { friendLink } from "./friendLink";
import { QrCode } from "./QrCode";

type Shared = "table" | "pad" | "review" | "event";

/**
 * Shows the link to send to a friend, or how to get one.
 * It asks again when `online` changes, because a server is restarted in order to be shared.
 */
export function Invite({
  path,
  what = "table",
  online = true,
}: {
  path: string;
  what?: Shared;
  online?: boolean;
}) {
  const [base, setBase] = useState<string | null>();
  useEffect(() => {
    transport.getCatalogue().then(
      ({ base_url }) => setBase(base_url),
      () => setBase((known) => known ?? null),
    );
  }, [online]);
  if (base === undefined) return null;
  const link = friendLink(path, base, fullAddress(""));
  return link ? <LinkToSend link={link} what={what} /> : <HowToShare what={what} />;
}

function LinkToSend({ link, what }: { link: string; what: Shared }) {
  return (
    <div class="invite">
      <QrCode text={link} />
      <div>
        <p>
          Send this link, or let a friend scan the code.
          {what === "table" && " Once the seats are full, it lets people watch."}
        </p>
        <CopyField link={link} label={`Link to this ${what}`} />
      </div>
    </div>
  );
}

function HowToShare({ what }: { what: Shared }) {
  return (
    <div class="callout">
      <p>
        <b>Only this computer can reach this {what}</b>, so there is no link to send yet.
      </p>
      <p>
        <b>Friends on your home network:</b> stop Oddtrick with Ctrl-C, and start it again as{" "}
        <code>oddtrick --share</code> or <code>scripts/play --share</code>. This {what} will still be here,
        with its link.
      </p>
      <p>
        <b>Friends further away:</b> point a tunnel at this port, or run Oddtrick on a host, and start it with{" "}
        <code>--public-url</code> and the address that they will use.
      </p>
    </div>
  );
}
