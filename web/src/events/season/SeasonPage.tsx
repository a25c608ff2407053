import { Notice } from "../../ui/Notice";

export function SeasonPage(props: object) {
  return <Notice title="SeasonPage">{Object.keys(props).join(" ")}</Notice>;
}
