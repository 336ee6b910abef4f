import { useEffect, useRef } from "preact/hooks";

/** TeX as MathML. The typesetter loads when the first is shown; if it cannot, the TeX stands in. */
export function Formula({ tex }: { tex: string }) {
  const box = useRef<HTMLSpanElement>(null);

  useEffect(() => {
    let current = true;
    import("temml")
      .then(({ default: temml }) => {
        if (current && box.current) temml.render(tex, box.current, { throwOnError: true, wrap: "tex" });
      })
      .catch(() => current && box.current?.replaceChildren(tex));
    return () => {
      current = false;
    };
  }, [tex]);

  return <span ref={box} class="formula" />;
}
