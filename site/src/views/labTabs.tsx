import type { Tab } from "../page/Tabs";
import type { Result, Session } from "../state/session";
import { type NetworkPictures, NetworkView } from "./NetworkView";
import { type PerceptronPictures, perceptronTabs } from "./perceptron/tabs";
import { OutputView } from "./script/OutputView";
import type { ScriptPictures } from "./script/pictures";
import { type SparsePictures, sparseTabs } from "./sparse/tabs";
import type { Theory } from "./theory/TheoryView";
import type { TrafficPictures } from "./traffic/pictures";
import { trafficTabs } from "./traffic/tabs";

/** The figures that only one lab has. */
export interface OwnPictures {
  network?: NetworkPictures;
  perceptron?: PerceptronPictures;
  traffic?: TrafficPictures;
  theory?: Theory;
  sparse?: SparsePictures;
  script?: ScriptPictures;
}

/** The views that a lab puts before those that all labs share. */
export function labTabs(session: Session, result: Result): Tab[] {
  const { own, texts } = result.outcome.pictures;

  if (own.perceptron) return perceptronTabs(own.perceptron, session, result);
  if (own.traffic) return trafficTabs(own.traffic, session, result);
  if (own.sparse) return sparseTabs(own.sparse, session, result);
  if (own.script) return [{ name: "Output", view: <OutputView ranks={own.script.ranks} /> }];
  if (own.network) return [{ name: "Network", view: <NetworkView network={own.network} texts={texts} /> }];
  return [];
}
