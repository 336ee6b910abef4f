// Figures as axes, tooltips and tables show them.

const threeDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const sixDigits = new Intl.NumberFormat("en", { maximumSignificantDigits: 6 });
const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });

export interface Unit {
  name: string;
  size: number;
}

const second = { name: "s", size: 1 };
const timeUnits = [second, { name: "ms", size: 1e-3 }, { name: "µs", size: 1e-6 }];
const byte = { name: "B", size: 1 };
const byteUnits = [...["TiB", "GiB", "MiB", "KiB"].map((name, i) => ({ name, size: 1024 ** (4 - i) })), byte];

/** The unit in which a time reads best. */
export function timeUnit(seconds: number): Unit {
  return (
    timeUnits.find((unit) => seconds * 1.0005 >= unit.size) ??
    (seconds > 0 ? { name: "ns", size: 1e-9 } : second)
  );
}

export function formatTime(seconds: number, unit = timeUnit(seconds)): string {
  return `${threeDigits.format(seconds / unit.size)} ${unit.name}`;
}

export function formatBytes(bytes: number): string {
  const unit = byteUnits.find((unit) => bytes >= unit.size) ?? byte;
  const amount = bytes / unit.size;
  return `${(amount >= 100 ? whole : threeDigits).format(amount)} ${unit.name}`;
}

/** Bytes a second, in the decimal units by which networks are sold. */
export function formatRate(rate: number): string {
  const power = Math.max(0, Math.min(4, Math.floor(Math.log10(rate * 1.0005) / 3)));
  return `${threeDigits.format(rate / 1000 ** power)} ${["", "k", "M", "G", "T"][power]}B/s`;
}

/** An amount in the user's own units, which may be of any size. */
export function formatAmount(amount: number): string {
  return amount !== 0 && (amount < 1e-3 || amount >= 1e6)
    ? amount.toExponential(2)
    : sixDigits.format(amount);
}

export function formatCount(count: number): string {
  return whole.format(count);
}

export function formatShare(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Names the ranks of a band: "3", or "32–63". */
export function bandName(band: number, { group, ranks }: { group: number; ranks: number }): string {
  const first = band * group;
  const last = Math.min(ranks, first + group) - 1;
  return first === last ? `${first}` : `${first}–${last}`;
}
