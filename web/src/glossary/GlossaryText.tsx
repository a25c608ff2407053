import { createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { capitalize } from "../ui/format";

/** The glossary maps each of the card table's words to its meaning. */
export const GlossaryContext = createContext<Record<string, string>>({});

/** These are everyday senses of a term, as in "leads with 15" and "leads by 2". */
const OTHER_SENSE = /^lead(?:s|ing)? (?:(?:with|by) \d+(?![\d♠♥♦♣])|\d+ to \d)/i;

/** Splits a text, and marks each term's first use. A term may have an ending, as in "ruffing". */
export function splitAtTerms(text: string, terms: string[]): { text: string; term?: string }[] {
  if (!terms.length) return [{ text }];
  const longestFirst = [...terms].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`\\b(${longestFirst.join("|")})(?:s|ed|ing)?\\b`, "gi");
  const pieces = [];
  const seen = new Set<string>();
  let from = 0;
  for (const { 0: word, 1: found, index } of text.matchAll(pattern)) {
    const term = found!.toLowerCase();
    if (seen.has(term) || OTHER_SENSE.test(text.slice(index))) continue;
    seen.add(term);
    pieces.push({ text: text.slice(from, index) }, { text: word, term });
    from = index + word.length;
  }
  return [...pieces, { text: text.slice(from) }];
}

// A line may break after a button, which would leave the comma that follows it to begin the next.
const PUNCTUATION = /^[.,:;?]/;

/** Shows a paragraph whose glossary terms can be pressed, to show their meaning under it. */
export function GlossaryText({ lead, text }: { lead?: string; text: string }) {
  const terms = useContext(GlossaryContext);
  const [open, setOpen] = useState<string>();
  useEffect(() => setOpen(undefined), [text]);
  const meaning = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (open) meaning.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  const pieces = splitAtTerms(text, Object.keys(terms));
  return (
    <>
      <p class="explained">
        {lead && <b>{lead} </b>}
        {pieces.map(({ text, term }, i) =>
          term ? (
            <span key={i} class="unbroken">
              <button
                class="term"
                aria-expanded={open === term}
                onClick={() => setOpen(open === term ? undefined : term)}
              >
                {text}
              </button>
              {pieces[i + 1]?.text.match(PUNCTUATION)?.[0]}
            </span>
          ) : pieces[i - 1]?.term ? (
            text.replace(PUNCTUATION, "")
          ) : (
            text
          ),
        )}
      </p>
      <p ref={meaning} class="meaning" aria-live="polite">
        {open && `${capitalize(open)}: ${terms[open]}`}
      </p>
    </>
  );
}
