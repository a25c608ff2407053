import { useEffect, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { transport } from "../transport";
import { friendLink } from "./friendLink";

type Shared = "table" | "pad" | "review";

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
  const link = friendLink(path, base, location.origin);
  return link ? <LinkToSend link={link} what={what} /> : <HowToShare what={what} />;
}

function LinkToSend({ link, what }: { link: string; what: Shared }) {
  const field = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState("");
  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setStatus("Copied.");
    } catch {
      // Over plain HTTP there is no clipboard API, but the selection can still be copied.
      setStatus(document.execCommand("copy") ? "Copied." : "The link is selected: copy it from there.");
    }
  }
  return (
    <div class="invite">
      <QrCode text={link} />
      <div>
        <p>
          Send this link, or let a friend scan the code.
          {what === "table" && " Once the seats are full, it lets people watch."}
        </p>
        <div class="copy">
          <input ref={field} readOnly value={link} aria-label={`Link to this ${what}`} />
          <button type="button" class="primary" onClick={() => void copy()}>
            Copy
          </button>
        </div>
        <small role="status">{status}</small>
      </div>
    </div>
  );
}

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 3, ecc: "M" });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the link"
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} />
    </svg>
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
