import type { ComponentChildren } from "preact";
import { Link } from "wouter-preact";
import { useTitle } from "../../routing/useTitle";
import "../../styles/events/paper.css";
import "../../styles/events/paper-sheets.css";
import { Outage } from "../../ui/Notice";

interface Props {
  title: string;
  subtitle: string;
  back: [path: string, label: string];
  outage: string;
  children: ComponentChildren;
}

/** Frames a page of which only the `.event-sheets` within it are printed. */
export function PrintPage({ title, subtitle, back: [path, label], outage, children }: Props) {
  useTitle(title);
  return (
    <main class="page event-printing">
      <header class="masthead">
        <div>
          <h1>{title}</h1>
          <p>
            <bdi>{subtitle}</bdi>
          </p>
        </div>
        <Link class="button quiet" href={path}>
          {label}
        </Link>
      </header>
      <Outage>{outage}</Outage>
      {children}
    </main>
  );
}

export const PrintButton = ({ isReady = true }: { isReady?: boolean }) => (
  <button class="primary" disabled={!isReady} onClick={() => print()}>
    Print
  </button>
);

/** Holds a sheet's choices and advice, and its Print button. */
export const PrintOptions = ({ isReady, children }: { isReady?: boolean; children?: ComponentChildren }) => (
  <section class="paper event-print-options" aria-label="Printing">
    {children}
    <div class="event-print-buttons">
      <PrintButton isReady={isReady} />
      <small>It fits A4 and Letter paper. You can save it as a PDF from the same window.</small>
    </div>
  </section>
);
