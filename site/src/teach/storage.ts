import { blankWorksheet, type Question, type Worksheet } from "./worksheet";

export const storageKey = "ranklab.teach";

export interface Draft {
  version: 1;
  /** It need not be fit to share yet. */
  worksheet: Worksheet;
  /** By exercise, the run that it was made from, if its questions need a simulated one or one with no program. */
  measured: Record<string, string>;
}

export const blankDraft: Draft = { version: 1, worksheet: blankWorksheet, measured: {} };

const unkept = "This browser's storage is blocked or full, so the draft will not survive a reload.";
const unread =
  "The saved draft is damaged, or from a newer ranklab, so it was not opened. An edit here will replace it.";

/** Returns the saved draft, or else a blank one and perhaps the reason. */
export function load(): { draft: Draft; trouble: string } {
  let text: string | null;
  try {
    text = localStorage.getItem(storageKey);
  } catch {
    return { draft: blankDraft, trouble: unkept };
  }
  if (text === null) return { draft: blankDraft, trouble: "" };

  try {
    const draft: Draft = JSON.parse(text);
    if (isWhole(draft)) return { draft, trouble: "" };
  } catch {
    // Text that is not JSON, or JSON of another shape, is as unreadable as another version.
  }
  return { draft: blankDraft, trouble: unread };
}

/** Returns why the draft was not saved, or "". */
export function save(draft: Draft): string {
  try {
    localStorage.setItem(storageKey, JSON.stringify(draft));
    return "";
  } catch {
    return unkept;
  }
}

const textsOf = ({ prompt, starter = [], solution = [], trials = [] }: Question) => [
  [prompt],
  starter,
  solution,
  ...trials.map((trial) => Object.values(trial)),
];

function isWhole({ version, worksheet, measured }: Draft): boolean {
  const areTexts = (values: unknown[]) => values.every((value) => typeof value === "string");
  return (
    version === 1 &&
    areTexts([worksheet.title, ...Object.values(measured)]) &&
    worksheet.exercises.every(({ id, run = "", locked = [], hidden = [], vary = {}, questions = [] }) =>
      [[id, run], locked, hidden, ...questions.flatMap(textsOf), ...Object.values(vary)].every(areTexts),
    )
  );
}
