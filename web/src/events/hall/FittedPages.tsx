import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  class: string;
  /** The section's name, and its heading unless `heading` says more. */
  title: string;
  heading?: ComponentChildren;
  /** This counts the turns of the whole screen. Each section shows its own pages in a loop. */
  turn: number;
  /** The narrowest that a column may be, in em. With none there is one column. */
  columnEm?: number;
  /** This changes whenever the children may need other room. Only then are they measured. */
  shape: string;
  children: ComponentChildren;
}

const HALVINGS = 6;

/**
 * Shows its children in the largest type at which they fit. If they do not fit in the smallest, they are shown
 * a page at a time. The browser does the breaking: columns that overflow to the right are the later pages.
 */
export function FittedPages({ class: name, title, heading, turn, columnEm, shape, children }: Props) {
  const columns = useRef<HTMLDivElement>(null);
  const [count, setCount] = useState(1);
  const measure = () => setCount(fit(columns.current!));
  useLayoutEffect(measure, [shape, columnEm]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    observer.observe(columns.current!.parentElement!);
    return () => observer.disconnect();
  }, []);
  const page = ((turn % count) + count) % count;
  return (
    <section class={`hall-section ${name}`} aria-label={title} data-pages={count}>
      <header>
        {heading ?? <h2>{title}</h2>}
        <small>{count > 1 && `Page ${page + 1} of ${count}`}</small>
      </header>
      <div class="hall-window" style={{ "--page": page, "--column": columnEm }}>
        <div class="hall-columns" ref={columns}>
          {children}
        </div>
      </div>
    </section>
  );
}

/** Sets `--fit`, by which the style sheet chooses from its smallest type at 0 to its largest at 1. */
function fit(columns: HTMLElement): number {
  function pagesAt(share: number) {
    columns.style.setProperty("--fit", String(share));
    const gap = parseFloat(getComputedStyle(columns).columnGap) || 0;
    // Widths are rounded to pixels, and the error adds up over the pages. It must not add one.
    const slack = columns.scrollWidth / columns.clientWidth;
    return Math.max(1, Math.ceil((columns.scrollWidth + gap - slack) / (columns.clientWidth + gap)));
  }
  const fewest = pagesAt(0);
  // A long list is laid out only once.
  if (fewest > 1) return fewest;
  let [fits, overflows] = [0, 1];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (fits + overflows) / 2;
    columns.style.setProperty("--fit", String(middle));
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = columns;
    if (scrollWidth <= clientWidth && scrollHeight <= clientHeight + 1) fits = middle;
    else overflows = middle;
  }
  return pagesAt(fits);
}
