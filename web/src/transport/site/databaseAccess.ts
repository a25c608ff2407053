import type { DeviceFault } from "../device";
import { openGameDatabase, type GameDatabase } from "./database";
import { idsIn, transactions } from "./transactions";

const LONGEST_OPENING_MS = 3000;

const errorName = (error: unknown) => (error as Error | null)?.name;
const isFull = (error: unknown) => errorName(error) === "QuotaExceededError";

/** Python's way to IndexedDB. It opens the database again after any failure, since Safari drops connections. */
export class DatabaseAccess {
  private connection?: Promise<GameDatabase>;
  private fault?: DeviceFault;

  constructor(
    private readonly notices: BroadcastChannel,
    /** Is told when storage is full, held or newer than this code, and with nothing once that has passed. */
    private readonly onFault: (fault?: DeviceFault) => void,
  ) {}

  /** Returns the reason that the database cannot be used at all, if there is one. */
  async check(): Promise<DeviceFault | undefined> {
    // A browser has no event for this, since a tab that is asleep does not even refuse to let go.
    const timer = setTimeout(() => this.report("storage-held"), LONGEST_OPENING_MS);
    try {
      await this.open();
    } catch (error) {
      return errorName(error) === "VersionError" ? "storage-newer" : "storage-refused";
    } finally {
      clearTimeout(timer);
      this.report(undefined);
    }
  }

  /** Takes and returns JSON, for `IndexedDatabase` in oddtrick/browser/database.py. It never throws. */
  ask = async (operation: keyof typeof transactions, argumentsAsJson: string): Promise<string> => {
    const given = JSON.parse(argumentsAsJson) as unknown[];
    const run = transactions[operation] as (database: GameDatabase, ...given: unknown[]) => Promise<unknown>;
    try {
      const result = await run(await this.open(), ...given);
      if (operation === "write" && result) {
        idsIn(given[0]).forEach((id) => this.notices.postMessage(id));
        this.report(undefined);
      }
      return JSON.stringify({ result });
    } catch (error) {
      if (isFull(error)) this.report("storage-full");
      else if (errorName(error) === "VersionError") this.report("storage-newer");
      else this.close();
      return JSON.stringify({ fault: isFull(error) ? "full" : "failed" });
    }
  };

  private open(): Promise<GameDatabase> {
    return (this.connection ??= openGameDatabase(() => this.close()));
  }

  private close(): void {
    this.connection?.then(
      (database) => database.close(),
      () => {},
    );
    this.connection = undefined;
  }

  private report(fault?: DeviceFault): void {
    if (fault !== this.fault) this.onFault((this.fault = fault));
  }
}
