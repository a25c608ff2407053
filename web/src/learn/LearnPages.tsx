import type { Catalogue } from "../transport/schema";

export function LearnPages({ catalogue }: { catalogue: Catalogue }) {
  return <p>{catalogue.games.length}</p>;
}
