import type { JSX } from "preact";
import { TASKS } from "../../wording/tasks";
import { Screen } from "../ui/screen";

export function BiasCheck(): JSX.Element {
  return <Screen title={TASKS.bias.title}>This screen is not built yet.</Screen>;
}
