import { Notice } from "../../ui/Notice";

export function CardPage(props: { id: string; entrant: number }) {
  return <Notice title="CardPage">{Object.keys(props).join(" ")}</Notice>;
}
