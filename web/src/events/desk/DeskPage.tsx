import { Notice } from "../../ui/Notice";

export function DeskPage(props: { id: string }) {
  return <Notice title="DeskPage">{Object.keys(props).join(" ")}</Notice>;
}
