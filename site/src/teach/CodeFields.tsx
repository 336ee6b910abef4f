import { Editor } from "../editor/Editor";
import { Labelled, useSpelling } from "./Inputs";
import { linesOf, type Question, sourceOf } from "./worksheet";

interface Props {
  question: Question;
  onEdit(change: Partial<Question>): void;
}

/** What only a coding question has: its two programs, and the runs on which it is marked. */
export function CodeFields({ question, onEdit }: Props) {
  const { solution, starter, seek } = question;

  return (
    <>
      <ProgramInput
        label="Solution"
        help="It must set result, on one rank at least. A student's program must leave the same on those ranks."
        lines={solution}
        onEdit={(solution) => onEdit({ solution })}
      />
      <ProgramInput
        label="Starter"
        help="What students begin with. Keep the lines that draw random numbers, so that their input is yours."
        lines={starter}
        onEdit={(starter) => onEdit({ starter })}
      />
      <Trials question={question} onEdit={onEdit} />
      <label class="teach-tick wide">
        <input
          type="checkbox"
          checked={seek === "least"}
          onChange={(event) => onEdit({ seek: event.currentTarget.checked ? "least" : undefined })}
        />
        A program that is faster than the solution is also right
      </label>
    </>
  );
}

interface ProgramProps {
  label: string;
  help: string;
  lines: string[] | undefined;
  onEdit(lines: string[]): void;
}

function ProgramInput({ label, help, lines, onEdit }: ProgramProps) {
  const [text, type] = useSpelling(lines ?? [], sourceOf, linesOf);

  return (
    <div class="teach-input teach-program wide">
      <p>
        <strong>{label}</strong> <span class="help">{help}</span>
      </p>
      <Editor label={label} value={text} onChange={(edited) => onEdit(type(edited))} />
    </div>
  );
}

type Trial = Record<string, string>;

const spellTrial = (trial: Trial) =>
  Object.entries(trial)
    .map(([name, value]) => `${name} = ${value}`)
    .join(", ");

/** A half-typed clause is passed on as it is, for the core to name. */
function readTrial(line: string): Trial {
  const clauses = line.split(",").filter((clause) => clause.trim());
  const pairs = clauses.map((clause) => clause.split("=").map((part) => part.trim()));
  return Object.fromEntries(pairs.map(([name, ...value]) => [name, value.join("=")]));
}

function Trials({ question, onEdit }: Props) {
  const [text, type] = useSpelling(
    question.trials ?? [],
    (trials) => trials.map(spellTrial).join("\n"),
    (typed) => (typed.match(/.*\S.*/g) ?? []).map(readTrial),
  );

  return (
    <Labelled
      wide
      label="Trials"
      help="The runs on which it is marked, one a line, as in p = 5, n = 100. With none, it is the student's own run."
    >
      {(tie) => (
        <textarea
          {...tie}
          rows={3}
          spellcheck={false}
          value={text}
          onInput={(event) => {
            const trials = type(event.currentTarget.value);
            onEdit({ trials: trials.length > 0 ? trials : undefined });
          }}
        />
      )}
    </Labelled>
  );
}
