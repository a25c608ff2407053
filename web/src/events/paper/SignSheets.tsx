import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { IS_STATIC_SITE } from "../../platform/build";
import { fullAddress } from "../../routing/address";
import { eventPath } from "../../routing/paths";
import { friendLink } from "../../sharing/friendLink";
import { QrCode } from "../../sharing/QrCode";
import { useDraft } from "../../storage/drafts";
import { transport } from "../../transport";
import type { EventSheets, TableSign } from "../../transport/schema";
import { Problem } from "../../ui/Notice";
import { reportPath, TABLE_KEY } from "../paths";
import { useAnswer } from "../setup/useAnswer";
import { titleAndDay } from "./days";
import { PrintOptions } from "./PrintPage";

/** `site` is where other phones reach this server, if they can. Only the organiser has the `keys`. */
interface Codes {
  site?: string;
  keys?: string[];
}

async function codesFor(id: string, token?: string): Promise<Codes> {
  if (IS_STATIC_SITE) return {};
  const site = friendLink("", (await transport.getCatalogue()).base_url, fullAddress(""));
  return { site, keys: site && token ? (await transport.getTableKeys(id, token)).keys : undefined };
}

export function SignSheets({ event, token }: { event: EventSheets; token?: string }) {
  const { id, spare_signs: spares } = event;
  const [isSmall, setSmall] = useDraft(`signs.small.${id}`, false);
  const [wantsSpares, setWantsSpares] = useDraft(`signs.spare.${id}`, false);
  const tables = event.signs.length + (spares.length ? 1 : 0);
  const { last, refusal, isFresh } = useAnswer(tables, () => codesFor(id, token));
  const codes = last?.answer;
  const signs = wantsSpares && spares.length ? spares : event.signs;
  const drawn = useMemo(() => {
    if (!codes) return null;
    // Every sign has this code, so it is worked out once.
    const lookUpCode = codes.site && QrCode({ text: codes.site + eventPath(id) });
    return signs.map((sign) => <Sign key={sign.table} {...{ event, sign, codes, lookUpCode }} />);
  }, [JSON.stringify([event.title, signs, codes])]);
  return (
    <>
      <PrintOptions isReady={isFresh}>
        {codes && !IS_STATIC_SITE && <AboutCodes {...codes} />}
        <Problem>{refusal}</Problem>
        <label class="field">
          <span>Two signs to a page</span>
          <input type="checkbox" checked={isSmall} onChange={() => setSmall(!isSmall)} />
        </label>
        {spares.length > 0 && (
          <label class="field">
            <span>
              Only the spare signs
              <small>Those that you will need if latecomers open table {tables}.</small>
            </span>
            <input type="checkbox" checked={wantsSpares} onChange={() => setWantsSpares(!wantsSpares)} />
          </label>
        )}
      </PrintOptions>
      <div class="event-sheets event-signs" data-small={isSmall}>
        {drawn}
      </div>
    </>
  );
}

function AboutCodes({ site, keys }: Codes) {
  if (!site)
    return (
      <div class="callout">
        <p>
          <b>These signs have no QR codes</b>, because only this computer can reach the event. You can still
          print them, and enter every result here.
        </p>
        <p>
          To let phones on your network enter results, stop Oddtrick with Ctrl-C and start it again as{" "}
          <code>oddtrick --share</code>. Then reload this page. The event will still be here.
        </p>
      </div>
    );
  return (
    <p>
      {keys
        ? "Each sign’s large code lets a phone enter that table’s results, and nothing else. "
        : "Only the organiser’s device can print the codes for entering results. "}
      The codes lead to <b>{site.split(/\b(?=\w)/).flatMap((part, at) => [part, <wbr key={at} />])}</b>, so
      try one with a phone in the hall.
    </p>
  );
}

interface SignProps {
  event: EventSheets;
  sign: TableSign;
  codes: Codes;
  lookUpCode: ComponentChildren;
}

function Sign({ event, sign, codes, lookUpCode }: SignProps) {
  const { table, up, down } = sign;
  const { site, keys } = codes;
  return (
    <section class="event-sign">
      <p>
        <bdi>{titleAndDay(event)}</bdi>
      </p>
      <h2>
        Table <b data-digits={String(table + 1).length}>{table + 1}</b>
      </h2>
      <div class="event-sign-moves">
        {up !== null && <b>↑ Up to table {up + 1}</b>}
        {down !== null && <b>↓ Down to table {down + 1}</b>}
        <p>{event.moving}</p>
      </div>
      {site && (
        <div class="event-sign-codes">
          {keys?.[table] && (
            <figure>
              <QrCode text={`${site}${reportPath(event.id, table)}#${TABLE_KEY}=${keys[table]}`} />
              <figcaption>Scan to enter this table’s result</figcaption>
            </figure>
          )}
          <figure>
            {lookUpCode}
            <figcaption>Where do I sit?</figcaption>
          </figure>
        </div>
      )}
    </section>
  );
}
