interface Props {
  seat: number;
  name: string;
  note?: string;
  onName: (name: string) => void;
}

export const PlayerField = ({ seat, name, note, onName }: Props) => (
  <label class="field player">
    <span>
      <b>Player {seat + 1}</b>
      {note && <small>{note}</small>}
    </span>
    <input
      name={`player${seat}`}
      value={name}
      autoComplete="off"
      dir="auto"
      onInput={({ currentTarget }) => onName(currentTarget.value)}
    />
  </label>
);
