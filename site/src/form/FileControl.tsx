import { useRef, useState } from "preact/hooks";
import { alertId } from "../page/Alert";
import type { Session } from "../state/session";
import { Corner, Shades } from "../views/MatrixPreview";
import type { ControlProps } from "./ValueControl";

/** A file can be chosen, dropped or pasted. The control then shows what was understood. */
export function FileControl({ session, field, invalid }: Omit<ControlProps, "draft"> & { session: Session }) {
  const { draft } = session;
  const id = `field-${field.name}`;
  const file = draft.request.value.files[field.name];
  const preview = draft.form.value?.previews.find(({ param }) => param === field.name);
  const reading = draft.reading.value === field.name;
  const locked = draft.locks(field.name);

  const [pasting, setPasting] = useState(false);
  const cells = useRef<HTMLTextAreaElement>(null);
  const add = (files: Iterable<File> | null) => session.receive(field.name, [...(files ?? [])]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the file input inside does the same by keyboard
    <div
      class={invalid ? "field file invalid" : "field file"}
      onDrop={(event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        add(event.dataTransfer.files);
      }}
    >
      <div class="file-name">
        <span id={`${id}-label`} class="label">
          {field.label}
        </span>
        {file && (
          <>
            <span class="given">{file.name}</span>
            <button
              type="button"
              class="bare"
              disabled={locked}
              aria-label={`Remove ${file.name}`}
              onClick={() => draft.remove(field.name)}
            >
              Remove
            </button>
          </>
        )}
      </div>

      {reading && <p class="understood">Reading…</p>}
      {preview && !reading && (
        <>
          <p class="understood">{preview.text}</p>
          <div class="preview">
            <Shades preview={preview} />
            <Corner preview={preview} />
          </div>
        </>
      )}

      <div class="ways" hidden={locked}>
        <label class="button">
          <span id={`${id}-way`}>Choose a file</span>
          <input
            type="file"
            class="unseen"
            disabled={locked}
            name={field.name}
            multiple={draft.lab.several?.includes(field.name)}
            aria-labelledby={`${id}-label ${id}-way`}
            aria-describedby={invalid ? alertId : `${id}-help`}
            onChange={({ currentTarget }) => {
              add(currentTarget.files);
              currentTarget.value = ""; // so that the same file can be chosen again once mended
            }}
          />
        </label>
        <button type="button" aria-expanded={pasting} onClick={() => setPasting(!pasting)}>
          Paste
        </button>
        <span class="help">or drop it here</span>
      </div>

      <div class="paste" hidden={!pasting}>
        <textarea ref={cells} rows={4} spellcheck={false} aria-label={`Text of ${field.label}`} />
        <button type="button" onClick={() => add([new File([cells.current?.value ?? ""], "pasted")])}>
          Use this text
        </button>
      </div>

      <p id={`${id}-help`} class="help" hidden={(!!file || locked) && !invalid}>
        {field.help}
      </p>
    </div>
  );
}
