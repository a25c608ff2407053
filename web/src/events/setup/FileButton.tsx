interface Props {
  accept: string;
  onFile: (file: File) => void;
  children: string;
}

export function FileButton({ accept, onFile, children }: Props) {
  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) onFile(file);
    // Otherwise, choosing the same file again would not be noticed.
    input.value = "";
  }
  return (
    <label class="button setup-file">
      {children}
      <input type="file" accept={accept} onChange={open} />
    </label>
  );
}
