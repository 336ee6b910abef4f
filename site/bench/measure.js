// Timings are noisy, so every figure is a median over interleaved rounds.

const rounds = 9;

/** For the figures that a neighbour on the machine disturbs most. */
export const manyRounds = 21;

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Times each contender once a round, after a round to warm up. Returns each round's times, by name. */
export async function interleave(contenders, count = rounds) {
  const results = [];
  for (let round = 0; round <= count; round++) {
    const times = {};
    for (const [name, time] of Object.entries(contenders)) times[name] = await time();
    if (round > 0) results.push(times);
  }
  return (figure) => median(results.map(figure));
}
