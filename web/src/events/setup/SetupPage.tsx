import type { Catalogue } from "../../transport/schema";
import { Notice } from "../../ui/Notice";

export function SetupPage(props: { catalogue: Catalogue }) {
  return <Notice title="SetupPage">{Object.keys(props).join(" ")}</Notice>;
}
