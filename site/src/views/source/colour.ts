// Light syntax colouring of Go.

export interface Token {
  text: string;
  /** "comment", "literal" or "keyword"; empty for anything else. */
  kind: string;
}

const keywords =
  "break case chan const continue default defer else fallthrough for func go goto if import interface map " +
  "package range return select struct switch type var";

const pattern = new RegExp(
  [
    String.raw`(?<comment>//.*|/\*[^]*?\*/)`,
    String.raw`(?<literal>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\x60[^\x60]*\x60|\d[\w.]*)`,
    String.raw`(?<keyword>(?:${keywords.replaceAll(" ", "|")})\b)`,
    String.raw`\w+|[^]`,
  ].join("|"),
  "g",
);

/** Cuts a file into lines of tokens. */
export function colour(code: string): Token[][] {
  const lines: Token[][] = [[]];

  for (const { 0: match, groups = {} } of code.trimEnd().matchAll(pattern)) {
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined) ?? "";

    for (const [i, text] of match.split("\n").entries()) {
      if (i > 0) lines.push([]);
      const last = lines.at(-1)?.at(-1);
      if (last?.kind === kind) last.text += text;
      else lines.at(-1)?.push({ text, kind });
    }
  }
  return lines;
}
