import type { ComponentChildren, JSX } from "preact";
import { IconButton } from "./button";
import { Icon } from "./icon";

interface Props {
  kind: "info" | "success" | "caution" | "error";
  onClose?(): void;
  children: ComponentChildren;
}

export function Notice({ kind, onClose, children }: Props): JSX.Element {
  return (
    <div class={`notice ${kind}`} role={kind === "error" ? "alert" : "status"}>
      <Icon name={kind} />
      <div>{children}</div>
      {onClose && <IconButton icon="close" label="Dismiss" onClick={onClose} />}
    </div>
  );
}

export function Busy({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <div class="busy" role="status">
      <span class="spinner" />
      {children}
    </div>
  );
}
