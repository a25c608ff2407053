import { useLayoutEffect, useState } from "preact/hooks";
import { onSheetsChanged, openSheets, setSheets } from "./sheetHistory";

/**
 * Holds which of a component's dialogs is open, like `useState`. Back closes it, and a reload keeps it open.
 * `owner` must be unique on the page.
 */
export function useSheet<Name extends string>(owner: string): [Name | undefined, (name?: Name) => void] {
  const current = () => openSheets().find((sheet) => sheet.owner === owner)?.name as Name | undefined;
  const [, setShown] = useState(current);

  function setSheet(name?: Name) {
    if (name === current()) return;
    const place = openSheets().findIndex((sheet) => sheet.owner === owner);
    const beneath = openSheets().slice(0, place < 0 ? undefined : place);
    setSheets(name === undefined ? beneath : [...beneath, { owner, name }]);
  }

  useLayoutEffect(() => {
    const stop = onSheetsChanged(() => setShown(current));
    return () => {
      stop();
      setSheet(undefined);
    };
  }, [owner]);
  return [current(), setSheet];
}
