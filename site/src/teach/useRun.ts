import type { Classroom } from "../engine/classroom";
import { Refusal } from "../engine/refusal";
import type { ClassroomProps } from "../state/site";
import { useAnswer } from "./useAnswer";

export interface Workbench extends ClassroomProps {
  classroom: Classroom;
}

export type Figures = Awaited<ReturnType<Classroom["figures"]>>;

/** Gives the fields of an exercise's run and, if they are wanted, the numbers in its report. */
export function useRun(
  { desk, pool, sessions, classroom }: Workbench,
  address: string,
  withFigures: boolean,
) {
  async function describe() {
    const { link, fault } = await desk.open(address);
    if (fault) throw new Refusal(fault);
    return { request: link, form: await desk.describe(link) };
  }

  async function report(signal: AbortSignal): Promise<string> {
    const { request, form } = await describe();
    const known = sessions.map(({ result }) => result.peek()).find((r) => r?.address === form.address);
    if (known) return known.outcome.report;

    if (form.fault) throw new Refusal(form.fault);
    if (form.long)
      throw new Error("This run is too long to be marked. Make the exercise from a smaller one.");

    const files = await desk.fetch(request);
    signal.throwIfAborted();
    const job = { request, files, workers: form.processes, onProgress() {} };
    return (await pool.run(job, signal)).outcome.report;
  }

  const described = useAnswer(address, describe);
  const figures = useAnswer(withFigures ? address : "", async (signal) =>
    classroom.figures(await report(signal)),
  );

  return {
    fields: described.value?.form.fields,
    figures: figures.value,
    fault: described.fault ?? figures.fault,
  };
}
