import type { Execution, MenuItem } from "./execution";
import { contentOf, expectArguments, service } from "./service";

type Ui = GoogleAppsScript.Base.Ui;
type Menu = GoogleAppsScript.Base.Menu;
type HtmlService = GoogleAppsScript.HTML.HtmlService;
type HtmlOutput = GoogleAppsScript.HTML.HtmlOutput;
type Page = { title: string; html: string };

/** The worst that is reported of HtmlService: whatever looks like a comment goes, even inside a string. */
function stripComments(html: string): string {
  return html
    .replace(/<!--.*?-->/gs, "")
    .replace(/<script\b.*?<\/script>/gis, (script) =>
      script.replace(/\/\*.*?\*\/|\/\/[^\n]*?(?=\n|<\/script>)/gs, ""),
    );
}

function menuService(execution: Execution): Menu {
  const items: (MenuItem | null)[] = [];
  const menu: Menu = service<Menu>(execution, "Menu", {
    addItem(label, functionName) {
      expectArguments(typeof label === "string" && typeof functionName === "string", label, functionName);
      items.push({ label, functionName });
      return menu;
    },
    addSeparator() {
      items.push(null);
      return menu;
    },
    addToUi: () => execution.screen.showMenu([...items]),
  });
  return menu;
}

export function uiService(execution: Execution): Ui {
  return service<Ui>(execution, "Ui", {
    createAddonMenu: () => menuService(execution),
    showSidebar(output) {
      const { title, html } = contentOf<Page>(output);
      execution.screen.showSidebar({ title, html: stripComments(html) });
    },
  });
}

export function htmlService(execution: Execution): HtmlService {
  return service<HtmlService>(execution, "HtmlService", {
    createHtmlOutputFromFile(name) {
      if (!Object.hasOwn(execution.pages, name)) throw new Error(`No HTML file named ${name} was found.`);
      const page: Page = { title: "", html: execution.pages[name] };
      const output: HtmlOutput = service<HtmlOutput>(
        execution,
        "HtmlOutput",
        {
          setTitle(title) {
            page.title = title;
            return output;
          },
          append(html) {
            page.html += html;
            return output;
          },
        },
        page,
      );
      return output;
    },
  });
}
