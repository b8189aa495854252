import type { JSX } from "preact";
import { Icon, type IconName } from "./icon";

interface Link {
  title: string;
  purpose: string;
  icon: IconName;
  go(): void;
}

/** Places to go, each with a line on what it is for. */
export function LinkList({ links }: { links: Link[] }): JSX.Element {
  return (
    <ul class="links">
      {links.map(({ title, purpose, icon, go }) => (
        <li key={title}>
          <button type="button" onClick={go}>
            <Icon name={icon} />
            <span>
              <b>{title}</b>
              <small>{purpose}</small>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
