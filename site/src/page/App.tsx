import { labs, place } from "../state/site";
import { Alert } from "./Alert";
import { Home } from "./Home";
import { LabPage } from "./LabPage";

export function App() {
  const here = place.value;
  const current = here.at === "lab" ? here.session.lab : undefined;

  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <img src="./icon.svg" alt="" width="22" height="22" />
          ranklab
        </a>
        <nav aria-label="Labs">
          {labs.value.map((lab) => (
            <a key={lab.name} href={`#/${lab.name}`} aria-current={lab === current ? "page" : undefined}>
              {lab.title}
            </a>
          ))}
          <a href="#/exercises" aria-current={here.at === "exercises" ? "page" : undefined}>
            Exercises
          </a>
          <a href="#/teach" aria-current={here.at === "teach" ? "page" : undefined}>
            Teach
          </a>
        </nav>
      </header>

      {here.at === "home" && <Home desk={here.desk} />}
      {here.at === "lab" && <LabPage key={current?.name} session={here.session} />}
      {here.at === "loading" && (
        <main class="plain" data-state="idle">
          <h1>Loading ranklab…</h1>
        </main>
      )}
      {here.at === "nowhere" && (
        <main class="plain" data-state="error">
          <h1>This page cannot be shown</h1>
          <Alert fault={here.fault} />
        </main>
      )}
    </>
  );
}
