import type { Catalogue } from "../transport/schema";

export function DailyPage({ catalogue }: { catalogue: Catalogue }) {
  return <p>{catalogue.games.length}</p>;
}
