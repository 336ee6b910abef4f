import type { Tab } from "../page/Tabs";
import type { Result } from "../state/session";

/** The figures that only one lab has. */
export type OwnPictures = Record<string, never>;

/** The views that a lab puts before those that all labs share. */
export function labTabs(_result: Result): Tab[] {
  return [];
}
