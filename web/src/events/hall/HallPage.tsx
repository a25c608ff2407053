import { Notice } from "../../ui/Notice";

export function HallPage(props: { id: string }) {
  return <Notice title="HallPage">{Object.keys(props).join(" ")}</Notice>;
}
