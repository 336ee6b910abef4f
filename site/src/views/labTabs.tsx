import type { Tab } from "../page/Tabs";
import type { Result } from "../state/session";
import { type NetworkPictures, NetworkView } from "./NetworkView";

/** The figures that only one lab has. */
export interface OwnPictures {
  network?: NetworkPictures;
}

/** The views that a lab puts before those that all labs share. */
export function labTabs({ outcome: { pictures } }: Result): (Tab | undefined)[] {
  const { network } = pictures.own;
  return [network && { name: "Network", view: <NetworkView network={network} texts={pictures.texts} /> }];
}
