import type { ComponentChildren } from "preact";
import { Link } from "wouter-preact";
import "../../styles/events/phones.css";
import { Outage } from "../../ui/Notice";
import type { Unsent } from "../live/outbox";
import { UnsentResults } from "./UnsentResults";

interface Props {
  title: string;
  subtitle: string;
  link: [label: string, path: string];
  outage: string;
  unsent: Unsent[];
  children: ComponentChildren;
}

/** Frames each of the pages that a player opens on their own phone. */
export function PhonePage({ title, subtitle, link: [label, path], outage, unsent, children }: Props) {
  return (
    <div class="page phone-page">
      <Outage>{outage && `${outage} This may be out of date. Trying again…`}</Outage>
      <header class="masthead">
        <div>
          <h1 dir="auto">{title}</h1>
          <p dir="auto">{subtitle}</p>
        </div>
        <Link class="button quiet" href={path}>
          {label}
        </Link>
      </header>
      <main>
        <UnsentResults unsent={unsent} />
        {children}
      </main>
    </div>
  );
}
