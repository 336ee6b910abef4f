import { formatTime } from "../../format";
import type { Viewer } from "../../trace/viewer";

/** Up to this many ranks, every lane is tall enough as it is. */
const fewRanks = 12;

/** The ways to move the view that need no gesture. */
export function Controls({ viewer }: { viewer: Viewer }) {
  const { phases, events } = viewer;
  const zoomed = viewer.isZoomed("time");

  function choosePhase(index: number) {
    const phase = phases[index];
    if (phase) viewer.showPhase(phase);
    else viewer.zoom("time", 0);
  }

  return (
    <>
      <select
        aria-label="Zoom to a phase"
        value={zoomed ? (viewer.phaseShown < 0 ? "part" : viewer.phaseShown) : -1}
        onChange={({ currentTarget }) => choosePhase(Number(currentTarget.value))}
      >
        <option value="part" hidden>
          Zoom to a phase
        </option>
        <option value={-1}>All phases</option>
        {phases.map(({ name, start, end }, i) => (
          <option key={i} value={i}>
            {name}, {formatTime(end - start)}
          </option>
        ))}
      </select>

      <div class="joined">
        <Button name="Pan left" sign="‹" act={() => viewer.pan("time", -0.5)} />
        <Button name="Zoom out" sign="−" act={() => viewer.zoom("time", 1 / 2)} />
        <Button name="Zoom in" sign="+" act={() => viewer.zoom("time", 2)} />
        <Button name="Pan right" sign="›" act={() => viewer.pan("time", 0.5)} />
      </div>
      {events.ranks > fewRanks && (
        <div class="joined">
          <button type="button" onClick={() => viewer.zoom("ranks", 4)}>
            Fewer ranks
          </button>
          <button type="button" onClick={() => viewer.zoom("ranks", 1 / 4)}>
            More ranks
          </button>
        </div>
      )}
      <button type="button" onClick={() => viewer.showAll()}>
        Show all
      </button>
    </>
  );
}

function Button({ name, sign, act }: { name: string; sign: string; act: () => void }) {
  return (
    <button type="button" class="sign" aria-label={name} title={name} onClick={act}>
      {sign}
    </button>
  );
}

export function Toggle({ name, on, set }: { name: string; on: boolean; set: (on: boolean) => void }) {
  return (
    <label>
      <input type="checkbox" checked={on} onChange={({ currentTarget }) => set(currentTarget.checked)} />
      {name}
    </label>
  );
}
