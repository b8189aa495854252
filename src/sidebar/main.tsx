import { render } from "preact";
import type { Task } from "../server/protocol";
import { App } from "./app";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/content.css";
import "./styles/plots.css";

// The server appends the element that names the task after this script. Google may write the page into
// a frame that has already loaded, so this waits for that element and not for an event.
function start(): void {
  const named = document.getElementById("task");
  if (!named) return void setTimeout(start, 10);
  render(<App firstTask={named.dataset.task as Task} />, document.getElementById("app") as HTMLElement);
}
start();
