import type { Tab } from "../page/Tabs";
import type { Result, Session } from "../state/session";
import { ProductView } from "./ProductView";
import { ProgramSource } from "./script/ProgramSource";
import { SourceView } from "./source/SourceView";
import { TimeView } from "./TimeView";
import { TrafficView } from "./TrafficView";
import { TheoryView } from "./theory/TheoryView";
import { TimelineView } from "./timeline/TimelineView";
import { WatchView, whyNoReplay } from "./watch/WatchView";

/** The views that all labs with ranks share. */
export function traceTabs(session: Session, result: Result): (Tab | null | undefined)[] {
  const { pictures, summary } = result.outcome;
  if (!summary.machine) return [];

  const { script } = pictures.own;
  const timeline = { name: "Timeline", view: <TimelineView session={session} result={result} /> };
  const watch =
    session.lab.name === "power"
      ? { name: "Watch", view: <WatchView session={session} result={result} /> }
      : null;

  return [
    ...(whyNoReplay(result) ? [timeline, watch] : [watch, timeline]),
    { name: "Time", view: <TimeView pictures={pictures} timing={summary.timing} /> },
    { name: "Traffic", view: <TrafficView session={session} result={result} /> },
    pictures.own.theory && {
      name: "Theory",
      view: <TheoryView theory={pictures.own.theory} session={session} result={result} />,
    },
    pictures.product && {
      name: "Matrix",
      view: <ProductView session={session} result={result} preview={pictures.product} />,
    },
    {
      name: "Source",
      view: script ? (
        <ProgramSource source={script.source} result={result} />
      ) : (
        <SourceView session={session} result={result} />
      ),
    },
  ];
}
