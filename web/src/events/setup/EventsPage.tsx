import type { Catalogue } from "../../transport/schema";
import { Notice } from "../../ui/Notice";

export function EventsPage(props: { catalogue: Catalogue }) {
  return <Notice title="EventsPage">{Object.keys(props).join(" ")}</Notice>;
}
