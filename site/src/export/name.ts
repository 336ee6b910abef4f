const mostLetters = 80;

/** A name that any file system and LaTeX accept, from words that may be the user's. */
export function fileName(words: string, extension: string): string {
  const runs = words.toLowerCase().match(/[a-z0-9]+/g) ?? ["figure"];
  return `${runs.join("-").slice(0, mostLetters).replace(/-$/, "")}.${extension}`;
}
