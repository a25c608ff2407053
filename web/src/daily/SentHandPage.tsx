import type { Catalogue } from "../transport/schema";

export function SentHandPage({ catalogue }: { code: string; catalogue: Catalogue }) {
  return <p>{catalogue.games.length}</p>;
}
