/** A player's or a side's name, after the shape of that side. */
export const Who = ({ marker, name }: { marker: string; name: string }) => (
  <span class="who">
    <span class="marker" aria-hidden="true">
      {marker}
    </span>
    <bdi>{name}</bdi>
  </span>
);
