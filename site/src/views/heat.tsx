/** The faintest cell still stands out from one with no traffic. */
const faintest = 14;

/** The colour of traffic, for a share of the greatest from 0 to 1. */
export const shade = (share: number) =>
  `color-mix(in oklab, var(--heat) ${faintest + (100 - faintest) * share}%, var(--surface))`;

export function Ramp({ least, most }: { least: string; most: string }) {
  return (
    <p class="legend">
      {least}
      <span class="ramp" style={{ background: `linear-gradient(to right, ${shade(0)}, ${shade(1)})` }} />
      {most}
    </p>
  );
}
