import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/** A view's title. Arriving puts the keyboard on it, as loading a new page would. */
export function Heading({ title }: { title: string }) {
  const heading = useRef<HTMLHeadingElement>(null);

  useLayoutEffect(() => {
    // A frame must not take the keyboard from the course page around it.
    if (!document.hasFocus()) return;
    heading.current?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }, []);

  useEffect(() => {
    document.title = `${title} · ranklab`;
  }, [title]);

  return (
    <h1 ref={heading} tabIndex={-1}>
      {title}
    </h1>
  );
}
