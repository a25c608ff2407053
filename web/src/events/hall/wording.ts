/** Writes tables, counted from 0, as people count them. Three or more in a row become a range, such as 4–9. */
export function tableRanges(tables: number[]): string[] {
  const runs: number[][] = [];
  for (const table of tables)
    if (runs.at(-1)?.at(-1) === table) runs.at(-1)!.push(table + 1);
    else runs.push([table + 1]);
  return runs.flatMap((run) => (run.length > 2 ? `${run[0]}–${run.at(-1)}` : run.map(String)));
}

const LETTER_EM = 0.6;
const WIDEST_EM = 17;

/** Returns a width in em at which most of these names take one line, and no ordinary word is broken. */
export function widthFor(names: string[]): number {
  const lengths = names.map(({ length }) => length).sort((a, b) => a - b);
  const words = names.flatMap((name) => name.split(/[\s-]/).map(({ length }) => length));
  const letters = Math.max(lengths[Math.floor(lengths.length * 0.8)] ?? 0, ...words, 6);
  return Math.min(letters * LETTER_EM, WIDEST_EM);
}
