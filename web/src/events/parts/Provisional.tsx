export const Provisional = ({ event }: { event: { is_provisional: boolean } }) =>
  event.is_provisional ? (
    <p class="callout">
      <b>This may change.</b> A table has two different entries, and the organiser has yet to choose.
    </p>
  ) : null;
