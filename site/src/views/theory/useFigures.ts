import { useEffect, useState } from "preact/hooks";
import type { Desk } from "../../engine/desk";
import type { Figures, Machine, Theory } from "./theory";

interface Moved {
  of: Theory;
  constants: Partial<Machine>;
}

interface Answer {
  to: Moved;
  figures?: Figures;
  fault?: string;
}

/** The figures of a theory under the sliders. Moves and answers that belong to an earlier run are ignored. */
export function useFigures(theory: Theory, desk: Desk) {
  const [lastMoved, setMoved] = useState<Moved>();
  const [lastAnswer, setAnswer] = useState<Answer>();
  const moved = lastMoved?.of === theory ? lastMoved : undefined;
  const answer = moved && lastAnswer?.to.of === theory ? lastAnswer : undefined;

  useEffect(() => {
    if (!moved) return setAnswer(undefined);

    // The desk answers in order, so the last answer is to the last move.
    const own = Object.fromEntries(moved.of.knobs.map(({ name, value }) => [name, value]));
    const question = { op: "theory", subject: moved.of.subject, machine: { ...own, ...moved.constants } };
    desk.demand<Figures>(question).then(
      ({ value }) => setAnswer({ to: moved, figures: value }),
      (cause: Error) => setAnswer({ to: moved, fault: cause.message }),
    );
  }, [moved, desk]);

  return {
    figures: answer?.figures ?? theory.figures,
    fault: answer?.fault,
    constants: moved?.constants ?? {},
    move: (change: Partial<Machine>) =>
      setMoved({ of: theory, constants: { ...moved?.constants, ...change } }),
    reset: () => setMoved(undefined),
  };
}
