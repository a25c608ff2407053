import { Notice } from "../../ui/Notice";

export function LookupPage(props: { id: string }) {
  return <Notice title="LookupPage">{Object.keys(props).join(" ")}</Notice>;
}
