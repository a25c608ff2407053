import { Notice } from "../../ui/Notice";

export function ReportPage(props: { id: string; table: number }) {
  return <Notice title="ReportPage">{Object.keys(props).join(" ")}</Notice>;
}
