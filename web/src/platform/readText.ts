/** Unlike `File.text`, a `FileReader` heeds a byte order mark, with which spreadsheets begin UTF-16. */
export function readText(file: Blob) {
  return new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error("That file could not be read. Choose it again."));
    reader.readAsText(file);
  });
}
