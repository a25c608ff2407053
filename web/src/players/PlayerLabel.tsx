/** The number that tells namesakes apart ends a name, as in "Sam (2)", where an ellipsis would hide it. */
const NUMBERED = /^(.*)(\s\(\d\))(\u2069?)$/;

/** Returns the part of a name that may be cut short. */
export const withoutNumber = (name: string) => NUMBERED.exec(name)?.[1] ?? name;

/** Shows a player's or a side's name, after the shape that marks the side. */
export function PlayerLabel({ marker, name }: { marker: string; name: string }) {
  const [, start = name, number, isolateEnd] = NUMBERED.exec(name) ?? [];
  return (
    <span class="who">
      <span class="marker" aria-hidden="true">
        {marker}
      </span>
      <bdi>
        {start}
        {isolateEnd}
      </bdi>
      {number && <span class="namesake">{number}</span>}
    </span>
  );
}
