import type { ComponentChildren, JSX } from "preact";

export type Fact = [label: string, value: ComponentChildren];

/** Labelled figures in rows or, if `stacked`, labelled sentences. */
export function Facts({ facts, stacked }: { facts: Fact[]; stacked?: boolean }): JSX.Element {
  return (
    <dl class={stacked ? "facts stacked" : "facts"}>
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
