import { useMemo } from "preact/hooks";
import { selectionOf } from "../../state/selection";
import type { Result } from "../../state/session";
import { nobody } from "../../trace/events";
import { Legend } from "../Figure";
import { colour, python } from "../source/colour";
import { placeOf, tally } from "../source/files";
import { Listing, marginHelp } from "../source/SourceView";
import { kindLegend } from "../TimeView";
import { Selected } from "../timeline/Details";
import { programFile } from "./pictures";

/** The student's program as it ran, with what each line cost. */
export function ProgramSource({ source, result }: { source: string; result: Result }) {
  const selection = selectionOf(result);
  const { events, selected } = selection;
  const tallies = useMemo(() => tally(events, [programFile]), [events]);
  const lines = useMemo(() => colour(source.replace(/\r\n?/g, "\n"), python), [source]);
  const marked = selected.value === nobody ? undefined : placeOf(events.get(selected.value).source);

  return (
    <div class="source">
      <Legend entries={kindLegend} />
      <Listing
        file={programFile}
        lines={lines}
        tallies={tallies.get(programFile) ?? new Map()}
        marked={marked?.file === programFile ? marked.line : undefined}
        select={(event) => (selected.value = event)}
      />
      <Selected selection={selection} help={marginHelp(result)} />
    </div>
  );
}
