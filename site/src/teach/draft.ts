// The instructor's draft. It outlives the Teach page, since exercises are made on the labs' pages.

import { batch, computed, signal } from "@preact/signals";
import { blankDraft, type Draft, load, save, storageKey } from "./storage";
import {
  blankQuestion,
  codeQuestion,
  type Exercise,
  fitted,
  isCode,
  isSimulated,
  type Question,
  type Worksheet,
} from "./worksheet";

const saved = load();
const draft = signal(saved.draft);

export const storageTrouble = signal(saved.trouble);
export const worksheet = computed(() => draft.value.worksheet);

/** The id of the exercise whose editor is open. */
export const editing = signal("");

/** The last change, if it lost some work, and the draft from before it. */
export const undoable = signal<{ done: string; before: Draft } | null>(null);

// Otherwise an edit here would overwrite an exercise that was made in another tab.
addEventListener("storage", ({ key }) => {
  if (key !== storageKey) return;
  const { draft: theirs, trouble } = load();
  batch(() => {
    if (!trouble) draft.value = theirs;
    storageTrouble.value = trouble;
    undoable.value = null;
  });
});

function commit(next: Draft, done = ""): void {
  batch(() => {
    undoable.value = done ? { done, before: draft.value } : null;
    draft.value = next;
    storageTrouble.value = save(next);
  });
}

export function undo(): void {
  if (undoable.value) commit(undoable.value.before);
}

export function replace(next: Worksheet, done: string): void {
  editing.value = "";
  commit({ ...blankDraft, worksheet: next }, done);
}

export function edit(change: Partial<Worksheet>): void {
  commit({ ...draft.value, worksheet: { ...worksheet.value, ...change } });
}

export function editExercise(id: string, change: Partial<Exercise>): void {
  edit({ exercises: worksheet.value.exercises.map((e) => (e.id === id ? { ...e, ...change } : e)) });
}

export function removeExercise(id: string, done = ""): void {
  const { [id]: _, ...measured } = draft.value.measured;
  const exercises = worksheet.value.exercises.filter((e) => e.id !== id);
  commit({ ...draft.value, worksheet: { ...worksheet.value, exercises }, measured }, done);
}

const originalOf = ({ id }: Exercise) =>
  Object.hasOwn(draft.value.measured, id) ? draft.value.measured[id] : undefined;

/** The exercise was made from a measured run, and uses its simulated twin. */
export function isTwin(exercise: Exercise): boolean {
  const original = originalOf(exercise);
  return !!original && !isSimulated(original) && original !== exercise.run;
}

/** The run follows the questions. The original is kept, and comes back once they no longer need the change. */
export function setQuestions(exercise: Exercise, questions: Question[], runIsMeasured: boolean): void {
  const { id, run } = exercise;
  const original = originalOf(exercise) ?? ((runIsMeasured || questions.some(isCode)) && run);
  if (!original) {
    editExercise(id, { questions });
    return;
  }

  batch(() => {
    draft.value = { ...draft.value, measured: { ...draft.value.measured, [id]: original } };
    editExercise(id, { questions, run: fitted(original, questions) });
  });
}

/** Adds an exercise about a finished run, and goes to its editor. A program that ran becomes the solution. */
export function makeExercise(run: string, report: string, program?: string): void {
  const { lab, params }: { lab: string; params: { engine?: string } } = JSON.parse(report);
  const { exercises } = worksheet.value;

  // Students' numbers and answers hang on the id, so it does not follow the title.
  let count = 1;
  while (exercises.some(({ id }) => id === `${lab}-${count}`)) count++;
  const exercise = { id: `${lab}-${count}`, run };

  batch(() => {
    edit({ exercises: [...exercises, exercise] });
    setQuestions(exercise, [program ? codeQuestion(program) : blankQuestion], params.engine === "real");
    editing.value = exercise.id;
  });
  location.hash = "#/teach";
}
