import { formatBytes, formatTime } from "../../format";
import type { Tab } from "../../page/Tabs";
import type { Result, Session } from "../../state/session";
import { ArraysView } from "./ArraysView";
import { Bars } from "./Bars";
import type { SparsePictures } from "./pictures";
import { Sparsity } from "./Sparsity";
import { Work } from "./Work";
import "./sparse.css";

export type { SparsePictures };

export function sparseTabs(sparse: SparsePictures, _session: Session, result: Result): Tab[] {
  const { pictures, summary } = result.outcome;

  const tabs = [
    {
      name: "Sparsity",
      view: (
        <div class="side-by-side">
          <Sparsity sparse={sparse} pictures={pictures} />
          <Work sparse={sparse} pictures={pictures} />
        </div>
      ),
    },
    {
      name: "Costs",
      view: (
        <div class="side-by-side">
          <Bars
            title={`Serial against parallel, ${summary.timing}`}
            bars={sparse.times}
            format={formatTime}
          />
          <Bars title="Memory against dense" bars={sparse.memory} format={formatBytes} />
        </div>
      ),
    },
  ];

  if (!sparse.arrays) return tabs;
  return [{ name: "CSR", view: <ArraysView key={result.address} arrays={sparse.arrays} /> }, ...tabs];
}
