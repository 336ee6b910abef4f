import { download } from "../download";
import { plural } from "../format";
import { nameId } from "./NameField";
import { progress } from "./progress";
import { useReport } from "./Report";
import { tally } from "./tally";
import type { Sitting } from "./usePaper";

const slug = (text: string) =>
  (text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-").slice(0, 40);

export function HandIn({ sitting: { classroom, sheet, paper } }: { sitting: Sitting }) {
  const { asked, answered } = tally(paper);
  const left = asked - answered;

  async function save() {
    if (!progress.student) {
      document.getElementById(nameId)?.focus();
      throw new Error(
        "A hand-in needs your name or id. Enter it, then answer with the numbers that it gives you.",
      );
    }

    const answers = paper.tasks
      .flatMap((task) => task.asked)
      .map(({ key }) => [key, progress.attempt(paper.id, key).answer] as const)
      .filter(([, answer]) => answer.trim());
    const name = `${[slug(paper.title), slug(progress.student), "hand-in"].filter(Boolean).join("-")}.json`;
    download(name, await classroom.handIn(sheet, progress.name.value, Object.fromEntries(answers)));
    return `Saved ${name}. Send this file to your instructor.`;
  }

  return (
    <div>
      {/* What was said of a file no longer holds once the name or the count has changed. */}
      <SaveButton key={`${progress.student}/${left}`} primary={!paper.practice} save={save} />
      <p class="help unanswered">
        {left > 0 ? `${left} of ${plural(asked, "question")} unanswered.` : "Every question is answered."} One
        file holds all the exercises.
      </p>
    </div>
  );
}

function SaveButton({ primary, save }: { primary: boolean; save(): Promise<string> }) {
  const { attempt, report } = useReport();

  return (
    <>
      <button type="button" class={primary ? "primary" : undefined} onClick={() => attempt(save)}>
        Save hand-in
      </button>
      {report}
    </>
  );
}
