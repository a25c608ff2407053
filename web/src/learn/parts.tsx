import type { ComponentChildren } from "preact";
import { Link } from "wouter-preact";
import { Progress } from "../device/Progress";
import { ROUTES } from "../routing/paths";
import { useTitle } from "../routing/useTitle";
import { Notice } from "../ui/Notice";

/** This is the page that another leads back to. */
export interface Back {
  label: string;
  path: string;
}

export const TO_LEARN: Back = { label: "Learn", path: ROUTES.learn };

interface PageProps {
  title: string;
  back?: Back;
  children: ComponentChildren;
}

export function LearnPage({ title, back = TO_LEARN, children }: PageProps) {
  useTitle(`${title} · Oddtrick`);
  return (
    <div class="page learn">
      <header class="masthead">
        <div>
          <h1>{title}</h1>
        </div>
        <Link class="button quiet" href={back.path}>
          {back.label}
        </Link>
        <Progress />
      </header>
      <main>{children}</main>
    </div>
  );
}

interface RowProps {
  href: string;
  title: string;
  /** A word or a figure at the end of the row. */
  note?: string;
  isNext?: boolean;
  children?: ComponentChildren;
}

/** Shows one line of a list of places to go. */
export const Row = ({ href, title, note, isNext, children }: RowProps) => (
  <li>
    <Link href={href} aria-current={isNext ? "step" : undefined}>
      <span>
        <b>{title}</b> <small>{children}</small>
      </span>{" "}
      {note && <span class="row-note">{note}</span>}
    </Link>
  </li>
);

export const NotThere = ({ what }: { what: string }) => (
  <Notice title={`There is no such ${what}`}>
    <Link class="button primary" href={ROUTES.learn}>
      Learn
    </Link>
  </Notice>
);
