import { useCallback, useState } from "preact/hooks";
import type { Cell, Pictures } from "../core";
import { bandName, formatBytes, formatCount, plural } from "../format";
import { Chart, type Plot } from "./Chart";
import { Figure } from "./Figure";
import { rankAxis } from "./rankAxis";

const measures = { bytes: formatBytes, messages: formatCount };
type Measure = keyof typeof measures;

/** The faintest cell still stands out from one with no traffic. */
const faintest = 14;
const shade = (share: number) =>
  `color-mix(in oklab, var(--heat) ${faintest + (100 - faintest) * share}%, var(--surface))`;

/** Who sent how much to whom. */
export function TrafficView({ pictures }: { pictures: Pictures }) {
  const [measure, setMeasure] = useState<Measure>("bytes");
  const { traffic } = pictures;
  const most = Math.max(1, ...traffic.map((cell) => cell[measure]));

  const options = useCallback(
    (Plot: Plot, width: number) => {
      const side = Math.min(width - 56, 460);
      const edge = pictures.usage.length - 0.5;
      const pixels = side / pictures.usage.length;
      const axis = {
        ...rankAxis(pictures, side, pictures.ranks > 100 ? 34 : 20),
        labelAnchor: "center" as const,
      };
      const title = ({ from, to, bytes, messages }: Cell) =>
        `rank ${bandName(from, pictures)} → ${bandName(to, pictures)}\n${formatBytes(bytes)} in ${plural(messages, "message")}`;

      return {
        width: side + 56,
        height: side + 44,
        marginLeft: 52,
        marginRight: 4,
        marginTop: 40,
        marginBottom: 4,
        x: { ...axis, axis: "top" as const, label: "receiver" },
        y: { ...axis, reverse: true, label: "sender" },
        color: { type: "identity" as const },
        marks: [
          Plot.rect([0], { x1: -0.5, x2: edge, y1: -0.5, y2: edge, fill: "var(--surface)" }),
          Plot.rect(pictures.traffic, {
            x1: ({ to }: Cell) => to - 0.5,
            x2: ({ to }: Cell) => to + 0.5,
            y1: ({ from }: Cell) => from - 0.5,
            y2: ({ from }: Cell) => from + 0.5,
            fill: (cell: Cell) => shade(cell[measure] / most),
            inset: pixels > 10 ? 0.5 : 0,
            title,
            tip: true,
          }),
          Plot.text(pixels > 64 ? pictures.traffic : [], {
            x: "to",
            y: "from",
            text: (cell: Cell) => measures[measure](cell[measure]),
            fill: (cell: Cell) => (cell[measure] > 0.6 * most ? "var(--page)" : "var(--ink)"),
          }),
        ],
      };
    },
    [pictures, measure, most],
  );

  if (traffic.length === 0) return <p class="nothing">No rank sent a message while the clock ran.</p>;

  const table = () => ({
    columns: ["Sender", "Receiver", "Messages", "Bytes"],
    rows: traffic.map(({ from, to, messages, bytes }) => [
      bandName(from, pictures),
      bandName(to, pictures),
      formatCount(messages),
      formatCount(bytes),
    ]),
  });

  const aside = (
    <>
      <select
        aria-label="Measure"
        value={measure}
        onChange={(event) => setMeasure(event.currentTarget.value as Measure)}
      >
        <option value="bytes">Bytes</option>
        <option value="messages">Messages</option>
      </select>
      <p class="legend">
        0 <span class="ramp" style={{ background: `linear-gradient(to right, ${shade(0)}, ${shade(1)})` }} />
        {measures[measure](most)}
      </p>
    </>
  );

  const title =
    pictures.group > 1 ? `Traffic between groups of ${pictures.group} ranks` : "Traffic between ranks";
  return (
    <Figure title={title} aside={aside} table={table}>
      <Chart label="A heatmap with a row for each sender and a column for each receiver" options={options} />
    </Figure>
  );
}
