import { useEffect, useRef } from "preact/hooks";
import { download } from "../download";
import { plural } from "../format";
import { Gradebook } from "./Gradebook";
import { Trouble, takeFiles } from "./Inputs";
import type { Marking } from "./useMarking";
import { fileName, type Worksheet } from "./worksheet";

export const markId = "teach-mark";

export function Mark({ sheet, marking }: { sheet: Worksheet; marking: Marking }) {
  const { book, count, done, running, cancelled } = marking;
  const chooser = useRef<HTMLInputElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  useDrops((files) => {
    marking.add(files);
    button.current?.focus();
  });

  function status() {
    const files = plural(count, "file");
    if (count === 0 || marking.fault) return "";
    if (book) return `Marked ${files} against “${sheet.title}”.`;
    if (running) return `Marking ${files}…`;
    if (cancelled) return `Cancelled, with ${done} of ${files} marked.`;
    return `${files} will be marked once the worksheet above is open and ready.`;
  }

  function clear() {
    marking.clear();
    button.current?.focus();
  }

  return (
    <section class="teach-mark" aria-labelledby={markId}>
      <h2 id={markId} tabIndex={-1}>
        Mark
      </h2>
      <div class="teach-drop">
        <label for="hand-ins">Hand-ins</label>
        <p id="hand-ins-help">
          Drop the class's files here. Their answers are marked against the worksheet on this page.
        </p>
        <input
          id="hand-ins"
          ref={chooser}
          type="file"
          multiple
          class="unseen"
          tabIndex={-1}
          aria-describedby="hand-ins-help"
          onChange={(event) => marking.add(takeFiles(event.currentTarget))}
        />
        <button type="button" ref={button} onClick={() => chooser.current?.click()}>
          {count > 0 ? "Add more files" : "Choose files"}
        </button>
      </div>

      <div class="ways teach-progress">
        <p role="status">{status()}</p>
        {running && <progress aria-label="Files marked" value={done} max={count} />}
        {(running || cancelled || marking.fault) && (
          <button type="button" onClick={running ? marking.cancel : marking.resume}>
            {running ? "Cancel" : "Mark the rest"}
          </button>
        )}
        {count > 0 && (
          <button type="button" onClick={clear}>
            Clear files
          </button>
        )}
        {book && (
          <button
            type="button"
            class="primary"
            onClick={() => download(fileName(sheet, "gradebook.csv"), book.csv)}
          >
            Download gradebook
          </button>
        )}
      </div>

      <Trouble message={marking.fault} />
      {book && <Gradebook table={book.table} />}
    </section>
  );
}

/** Takes files that are dropped anywhere, since after a near miss the browser would leave the page. */
function useDrops(onFiles: (files: File[]) => void): void {
  useEffect(() => {
    const listening = new AbortController();

    for (const type of ["dragover", "drop"] as const) {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        if (type === "drop") onFiles([...event.dataTransfer.files]);
      };
      addEventListener(type, listener, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}
