import type { Desk } from "../engine/desk";
import { labs } from "../state/site";
import { CannonDemo } from "../views/CannonDemo";

export function Home({ desk }: { desk: Desk }) {
  return (
    <main class="home" data-state="idle">
      <div class="welcome">
        <h1>Run parallel algorithms in your browser, and see where the time goes.</h1>
        <ul class="cards">
          {labs.value.map((lab) => (
            <li key={lab.name}>
              <a href={`#/${lab.name}`}>
                <h2>{lab.title}</h2>
                <p>{lab.question}</p>
              </a>
            </li>
          ))}
          <li>
            <a href="#/exercises">
              <h2>Exercises</h2>
              <p>Can you predict a run before you see it? A short course, with hints and worked answers.</p>
            </a>
          </li>
        </ul>
      </div>
      <CannonDemo desk={desk} />
    </main>
  );
}
