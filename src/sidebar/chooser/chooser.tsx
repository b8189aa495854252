import type { JSX } from "preact";
import { TASKS } from "../../wording/tasks";
import { Screen } from "../ui/screen";

export function Chooser(): JSX.Element {
  return <Screen title={TASKS.chooser.title}>This screen is not built yet.</Screen>;
}
