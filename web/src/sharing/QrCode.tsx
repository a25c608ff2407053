import { encode } from "uqr";

/** Draws a link as a QR code. Less error correction, `ecc`, lets a long link fit. */
export function QrCode({ text, ecc = "M" }: { text: string; ecc?: "L" | "M" }) {
  const { data, size } = encode(text, { border: 3, ecc });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the link"
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} />
    </svg>
  );
}
