import { Notice } from "../../ui/Notice";

export function PaperPage(props: { id: string; sheet?: string }) {
  return <Notice title="PaperPage">{Object.keys(props).join(" ")}</Notice>;
}
