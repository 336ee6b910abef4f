import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { Typed } from "./worksheet";

interface Captioned {
  label: string;
  help?: string;
  wide?: boolean;
}

interface Tie {
  id: string;
  "aria-describedby": string | undefined;
}

/** A label above a control, and a line of help below it. */
export function Labelled(props: Captioned & { children: (tie: Tie) => ComponentChildren }) {
  const { label, help, wide, children } = props;
  const id = useId();

  return (
    <div class={wide ? "teach-input wide" : "teach-input"}>
      <label for={id}>{label}</label>
      {children({ id, "aria-describedby": help ? `${id}-help` : undefined })}
      {help && (
        <p id={`${id}-help`} class="help">
          {help}
        </p>
      )}
    </div>
  );
}

interface TextProps extends Captioned {
  value: string | undefined;
  lines?: number;
  onEdit(text: string): void;
}

export function TextInput({ value = "", lines, onEdit, ...caption }: TextProps) {
  const onInput = (event: { currentTarget: { value: string } }) => onEdit(event.currentTarget.value);

  return (
    <Labelled {...caption}>
      {(tie) =>
        lines ? (
          <textarea {...tie} rows={lines} value={value} onInput={onInput} />
        ) : (
          <input {...tie} type="text" autocomplete="off" value={value} onInput={onInput} />
        )
      }
    </Labelled>
  );
}

/** Keeps a box's text as it was typed, such as "1." or "8, ", for as long as it stands for the value. */
export function useSpelling<T>(value: T, spell: (value: T) => string, read: (text: string) => T) {
  const [typed, setTyped] = useState<string>();
  const text = typed !== undefined && spell(read(typed)) === spell(value) ? typed : spell(value);

  function type(next: string): T {
    setTyped(next);
    return read(next);
  }
  return [text, type] as const;
}

interface NumberProps extends Captioned {
  value: Typed | undefined;
  /** The value is a share, shown as a percentage. Only a share may be 0, which elsewhere the core reads as 1. */
  percent?: boolean;
  onEdit(value: Typed | undefined): void;
}

export function NumberInput({ value, percent, onEdit, ...caption }: NumberProps) {
  const factor = percent ? 100 : 1;
  const tidy = (x: number) => Number(x.toPrecision(15));

  const [text, type] = useSpelling(
    value,
    (x) => String(typeof x === "number" ? tidy(x * factor) : (x ?? "")),
    (typed) => {
      const x = Number(typed);
      if (typed.trim() === "") return undefined;
      return Number.isFinite(x) && (percent ? x >= 0 : x > 0) ? tidy(x / factor) : typed;
    },
  );

  return (
    <Labelled {...caption}>
      {(tie) => (
        <input
          {...tie}
          type="text"
          autocomplete="off"
          placeholder={percent ? "0" : "1"}
          aria-invalid={typeof value === "string"}
          value={text}
          onInput={(event) => onEdit(type(event.currentTarget.value))}
        />
      )}
    </Labelled>
  );
}

/** Hands over a file input's files, and empties it so that the same ones can be chosen again. */
export function takeFiles(input: HTMLInputElement): File[] {
  const files = [...(input.files ?? [])];
  input.value = "";
  return files;
}

/** The page's own alert, since several can be on show at once. */
export function Trouble({ message }: { message: string | undefined }) {
  if (!message) return null;
  return (
    <p class="alert" role="alert">
      {message.replace(/^(?=(a|in|it|the|there|this|two|question) )./, (first) => first.toUpperCase())}
    </p>
  );
}
