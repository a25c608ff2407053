/** Shows a player's or a side's name, after the shape that marks the side. */
export const PlayerLabel = ({ marker, name }: { marker: string; name: string }) => (
  <span class="who">
    <span class="marker" aria-hidden="true">
      {marker}
    </span>
    <bdi>{name}</bdi>
  </span>
);
