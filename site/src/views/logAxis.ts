/** A logarithmic axis that spans whole powers of its base, with at most so many of them as ticks. */
export function logAxis<Key extends string>(
  points: Record<Key, number>[],
  key: Key,
  base: number,
  mostTicks: number,
) {
  const powers = points.map((point) => Math.log(point[key]) / Math.log(base));
  const slack = 1e-9; // so that an exact power is its own end, however the logarithm rounds
  let low = Math.floor(powers.reduce((a, b) => Math.min(a, b)) + slack);
  let high = Math.ceil(powers.reduce((a, b) => Math.max(a, b)) - slack);
  if (low === high) [low, high] = [low - 1, high + 1];

  // In base 2, steps that divide ten land on 1 KiB and 1 MiB.
  const steps = base === 2 ? [1, 2, 5, 10, 20] : [1, 2, 3, 6];
  const step = steps.find((step) => (high - low) / step < mostTicks) ?? high - low;
  const ticks = [];
  for (let power = Math.ceil(low / step) * step; power <= high; power += step) ticks.push(base ** power);

  return {
    type: "log" as const,
    base,
    domain: [base ** low, base ** high],
    ticks,
    grid: true,
    labelArrow: false,
  };
}
