import { plural } from "../format";
import { Scroller } from "../views/Scroller";

/** The core's table: student, total, out of, notes and file, and then a column for each question. */
export function Gradebook({ table: [head = [], ...rows] }: { table: string[][] }) {
  const [total, notes, file] = [head.indexOf("total"), head.indexOf("notes"), head.indexOf("file")];
  const flagged = rows.filter((row) => row[notes]).length;

  function standing(row: string[]) {
    if (!row[total]) return "broken";
    return row[notes] ? "flagged" : undefined;
  }

  // Notes, names and written answers read from the left, and wrap.
  const prose = head.map(
    (_, j) => j === notes || j === file || rows.some((row) => Number.isNaN(Number(row[j]))),
  );
  const look = (j: number) => (prose[j] ? "prose" : undefined);

  return (
    <>
      {flagged > 0 && <p class="warning">Read the notes on {plural(flagged, "highlighted row")}.</p>}
      <Scroller label="Gradebook">
        <table class="data teach-gradebook">
          <thead>
            <tr>
              {head.map((name, j) => (
                <th key={name} scope="col" class={look(j)}>
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, i) => (
              <tr key={i} class={standing(row)}>
                {row.map((cell, j) => (
                  <td key={head[j]} class={look(j)}>
                    <div>{cell}</div>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </>
  );
}
