import { embedded, linkTo } from "../state/embed";
import { update } from "../state/offline";
import { labs, place } from "../state/site";

export function Masthead() {
  const here = place.value;
  const current = here.at === "lab" ? here.session.lab.name : here.at;
  const pages = [...labs.value, { name: "exercises", title: "Exercises" }, { name: "teach", title: "Teach" }];

  const brand = (
    <>
      <img src="./icon.svg" alt="" width="22" height="22" />
      ranklab
    </>
  );

  return (
    <header class="masthead">
      {embedded.value ? (
        <>
          <span class="brand">{brand}</span>
          <button
            type="button"
            class="bare aside"
            onClick={() => open(linkTo(location.hash), "_blank", "noopener")}
          >
            Open in a new tab
          </button>
        </>
      ) : (
        <>
          <a class="brand" href="#/">
            {brand}
          </a>
          <nav aria-label="Labs">
            {pages.map(({ name, title }) => (
              <a key={name} href={`#/${name}`} aria-current={name === current ? "page" : undefined}>
                {title}
              </a>
            ))}
          </nav>
        </>
      )}
      {update.value && (
        <button type="button" class="bare aside" onClick={update.value}>
          Reload for the new version
        </button>
      )}
    </header>
  );
}
