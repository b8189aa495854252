import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import type { Task } from "../../server/protocol";
import { IconButton } from "./button";

/** Opens a task's screen or, with no task, the list of them all. */
export const Navigate = createContext<(task?: Task) => void>(() => undefined);

interface Props {
  title: string;
  /** Replaces the button that lists all tasks. `false` leaves the button out. */
  back?: { label: string; go(): void } | false;
  /** While `locked`, only the current step is open. */
  steps?: { names: readonly string[]; current: string; locked?: boolean; go(step: string): void };
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every screen: a title, its steps, a body that scrolls and a footer that stays. */
export function Screen({ title, back, steps, footer, children }: Props): JSX.Element {
  const navigate = useContext(Navigate);
  const body = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    body.current?.scrollTo(0, 0);
    // The button that led here is gone, and a keyboard user would have to start from the top.
    if (document.hasFocus() && document.activeElement === document.body) body.current?.focus();
  }, [title, steps?.current]);

  return (
    <div class="screen">
      <header>
        <div class="title">
          {back === undefined && <IconButton icon="menu" label="All tasks" onClick={() => navigate()} />}
          {back && <IconButton icon="back" label={back.label} onClick={back.go} />}
          <h1>{title}</h1>
        </div>
        {steps && (
          <nav class="steps" aria-label="Steps">
            {steps.names.map((name) => (
              <button
                key={name}
                type="button"
                disabled={steps.locked && name !== steps.current}
                aria-current={name === steps.current ? "step" : undefined}
                onClick={() => steps.go(name)}
              >
                {name}
              </button>
            ))}
          </nav>
        )}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <main ref={body} tabIndex={0}>
        {children}
      </main>
      {footer && <footer>{footer}</footer>}
    </div>
  );
}
