import type { Loader } from "./services/script-host";

export interface FunctionHelp {
  name: string;
  summary: string;
  params: { name: string; help: string }[];
}

const DOCUMENTED_FUNCTION = /^\/\*\*((?:(?!\*\/).)*)\*\/\s*function (\w+)\(([^)]*)\)/gms;

/** Finds custom functions as Sheets does: top-level declarations whose JSDoc says `@customfunction`. */
export function customFunctions(code: string): FunctionHelp[] {
  return [...code.matchAll(DOCUMENTED_FUNCTION)]
    .filter(([, comment]) => comment.includes("@customfunction"))
    .map(([, comment, name, list]) => {
      const [summary, ...tags] = comment
        .replace(/\s*\n\s*\*?/g, " ")
        .split(/\s@(?=\w)/)
        .map((part) => part.replace(/\s+/g, " ").trim());
      const help = new Map(
        tags
          .map((tag) => /^param \{.*?\} (\w+) (.*)/.exec(tag) ?? [])
          .map(([, param, text]) => [param, text]),
      );
      const params = (list.match(/\w+/g) ?? []).map((param) => ({
        name: param,
        help: help.get(param) ?? "",
      }));
      return { name, summary, params };
    });
}

/** Globals that a browser has and Apps Script lacks. */
const ABSENT = `window self document navigator location setTimeout setInterval clearTimeout clearInterval
  queueMicrotask fetch URL URLSearchParams TextEncoder TextDecoder ReadableStream WritableStream Blob File FormData
  atob btoa crypto performance structuredClone`.split(/\s+/);

/** Runs the script as the body of a function, so that its globals are new at each call. */
export function functionLoader(code: string): Loader {
  const declared = [...code.matchAll(/^function (\w+)\(/gm)].map(([, name]) => name);
  let script: ((...globals: unknown[]) => Record<string, unknown>) | undefined;
  return (globals, name) => {
    script ??= new Function(...Object.keys(globals), ...ABSENT, `${code}\nreturn { ${declared} };`) as never;
    return declared.includes(name) ? script?.(...Object.values(globals))[name] : undefined;
  };
}
