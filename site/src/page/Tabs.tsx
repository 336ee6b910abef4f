import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";

export interface Tab {
  name: string;
  view: ComponentChildren;
}

/** Tabs after the ARIA pattern: one stop for the Tab key, and arrows within. */
export function Tabs({ label, tabs: offered }: { label: string; tabs: (Tab | null | undefined | false)[] }) {
  const id = useId();
  const tabs = offered.filter((tab) => !!tab);
  const [chosen, choose] = useState("");
  const index = Math.max(
    0,
    tabs.findIndex((tab) => tab.name === chosen),
  );

  function onKeyDown(event: KeyboardEvent) {
    const moves: Record<string, number> = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
    const to = moves[event.key];
    if (to === undefined) return;

    event.preventDefault();
    const next = (to + tabs.length) % tabs.length;
    choose(tabs[next]?.name ?? "");
    document.getElementById(`${id}-${next}`)?.focus();
  }

  return (
    <div class="tabs">
      <div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map(({ name }, i) => (
          <button
            key={name}
            id={`${id}-${i}`}
            type="button"
            role="tab"
            aria-selected={i === index}
            aria-controls={id}
            tabIndex={i === index ? 0 : -1}
            onClick={() => choose(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" aria-labelledby={`${id}-${index}`}>
        {tabs[index]?.view}
      </div>
    </div>
  );
}
