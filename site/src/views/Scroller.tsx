import type { ComponentChildren } from "preact";

/** A box for a table that may not fit. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus
    <figure class="scroller" tabIndex={0} aria-label={label}>
      {children}
    </figure>
  );
}
