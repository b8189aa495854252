import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./icon";

interface Props {
  summary: ComponentChildren;
  /** Whether it starts open. */
  open?: boolean;
  kind?: "section" | "quiet";
  children: ComponentChildren;
}

/** Its content is rendered only while it is open, so a closed plot costs nothing. */
export function Disclosure({ summary, open = false, kind = "section", children }: Props): JSX.Element {
  const [chosen, setChosen] = useState<boolean>();
  const isOpen = chosen ?? open;
  return (
    <div class={`disclosure ${kind}`}>
      <button type="button" aria-expanded={isOpen} onClick={() => setChosen(!isOpen)}>
        <span class="summary">{summary}</span>
        <Icon name="expand" />
      </button>
      {isOpen && <div class="disclosed">{children}</div>}
    </div>
  );
}
