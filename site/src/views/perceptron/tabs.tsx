import type { Tab } from "../../page/Tabs";
import type { Result, Session } from "../../state/session";
import { PointsView } from "./PointsView";
import type { PerceptronPictures } from "./pictures";
import { SearchView } from "./SearchView";
import "./perceptron.css";

export type { PerceptronPictures };

export function perceptronTabs(pictures: PerceptronPictures, session: Session, result: Result): Tab[] {
  // The key gives other points a fresh view: the old dimensions and replay step may not exist in them.
  return [
    { name: "Points", view: <PointsView key={result.address} {...{ pictures, session, result }} /> },
    { name: "Search", view: <SearchView pictures={pictures} shared={result.outcome.pictures} /> },
  ];
}
