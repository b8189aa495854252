import { createHost } from "../support/add-on";

test("every menu item first asks for any permission that was declined", () => {
  const host = createHost();
  host.open();
  for (const name of host.shown.menu.flatMap((item) => item?.functionName ?? [])) {
    host.runMenuItem(name);
    expect([name, host.calls[0]]).toEqual([name, "ScriptApp.requireAllScopes"]);
  }
});
