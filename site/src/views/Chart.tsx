import type { PlotOptions } from "@observablehq/plot";
import { useEffect, useRef } from "preact/hooks";
import { useWidth } from "./useWidth";

export type Plot = typeof import("./plot");

interface ChartProps {
  label: string;
  /** The chart is drawn again whenever this function changes, so wrap it in useCallback. */
  options: (plot: Plot, width: number) => PlotOptions;
}

/** A chart that fills its width. The library loads when the first one is shown. */
export function Chart({ label, options }: ChartProps) {
  const box = useRef<HTMLDivElement>(null);
  const width = useWidth(box);

  useEffect(() => {
    let current = width > 0;
    import("./plot").then(
      (Plot) => {
        if (!current) return;
        const chart = Plot.plot({
          width,
          style: "font: inherit; overflow: visible",
          ...options(Plot, width),
        });
        chart.setAttribute("aria-hidden", "true");
        box.current?.replaceChildren(chart);
      },
      () => box.current?.replaceChildren("The charts did not load. Reload the page, or open the table."),
    );
    return () => {
      current = false;
    };
  }, [options, width]);

  return <div ref={box} class="chart" role="img" aria-label={label} />;
}
