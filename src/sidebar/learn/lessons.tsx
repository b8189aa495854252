import type { JSX } from "preact";
import { TASKS } from "../../wording/tasks";
import { Screen } from "../ui/screen";

export function Lessons(): JSX.Element {
  return <Screen title={TASKS.learn.title}>This screen is not built yet.</Screen>;
}
