import { render } from "preact";
import type { Task } from "../server/protocol";
import { App } from "./app";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/content.css";
import "./styles/plots.css";

// The server appends the element that names the task after this script.
document.addEventListener("DOMContentLoaded", () => {
  const task = document.getElementById("task")?.dataset.task as Task | undefined;
  render(<App firstTask={task} />, document.getElementById("app") as HTMLElement);
});
