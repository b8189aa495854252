import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Playground, Shown } from "../playground";
import { Item, Menu } from "./menu";
import { SettingsMenu } from "./settings-menu";

export function MenuBar({ playground, menu }: { playground: Playground; menu: Shown["menu"] }): VNode {
  const picker = useRef<HTMLInputElement>(null);

  async function attempt(title: string, action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      playground.show({ toast: { title, message: (error as Error).message } });
    }
  }

  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    if (file)
      attempt(`Could not open ${file.name}`, async () => playground.openCsv(file.name, await file.text()));
    // Lets the same file be chosen again.
    input.value = "";
  }

  return (
    <>
      <Menu label="File">
        <Item label="Open CSV…" onChoose={() => picker.current?.click()} />
      </Menu>
      <Menu label="Extensions">
        <h2>Trendline Explained</h2>
        {menu.map((item, index) =>
          item ? (
            <Item
              key={item.label}
              label={item.label}
              onChoose={() => attempt("The script failed", () => playground.runMenuItem(item.label))}
            />
          ) : (
            <hr key={`after ${menu[index - 1]?.label}`} />
          ),
        )}
      </Menu>
      <SettingsMenu playground={playground} />
      <input ref={picker} type="file" accept=".csv,.tsv,.txt" hidden onChange={open} />
    </>
  );
}
