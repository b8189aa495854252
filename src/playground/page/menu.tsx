import type { ComponentChildren, VNode } from "preact";

/** A drop-down. The browser's popover closes it on Escape and on a click elsewhere. */
export function Menu({ label, children }: { label: string; children: ComponentChildren }): VNode {
  const id = `menu-${label}`;
  const place = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    const { left, bottom } = currentTarget.getBoundingClientRect();
    document.getElementById(id)?.setAttribute("style", `left: ${left}px; top: ${bottom}px`);
  };
  return (
    <span class="menu">
      <button type="button" popovertarget={id} onClick={place}>
        {label}
      </button>
      <div id={id} popover="auto">
        {children}
      </div>
    </span>
  );
}

export function Item({ label, onChoose }: { label: string; onChoose: () => void }): VNode {
  const choose = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
    currentTarget.closest<HTMLElement>("[popover]")?.hidePopover();
    onChoose();
  };
  return (
    <button type="button" onClick={choose}>
      {label}
    </button>
  );
}
