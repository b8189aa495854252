import { type Comment, type Identifier, parse } from "acorn";
import type { Loader } from "./services/script-host";

export interface FunctionHelp {
  name: string;
  summary: string;
  params: { name: string; help: string }[];
}

interface Declaration {
  name: string;
  params: string[];
  /** The comment just above it, or "". */
  comment: string;
}

function topLevelFunctions(code: string): Declaration[] {
  const comments: Comment[] = [];
  const { body } = parse(code, { ecmaVersion: 2019, onComment: comments });
  return body
    .filter((node) => node.type === "FunctionDeclaration")
    .map(({ id, params, start }) => {
      const above = comments.findLast(({ end }) => end <= start);
      return {
        name: id.name,
        params: params.map((param) => (param as Identifier).name),
        comment: above && code.slice(above.end, start).trim() === "" ? above.value : "",
      };
    });
}

function readHelp({ name, params, comment }: Declaration): FunctionHelp {
  const [summary, ...tags] = comment
    .replace(/^\s*\*/gm, "")
    .replace(/\s+/g, " ")
    .split(/ @(?=\w)/);
  const described = tags.map((tag) => /^param \{.*?\} (\w+) (.*)/.exec(tag) ?? []);
  const help = (param: string): string => described.find(([, tagged]) => tagged === param)?.[2] ?? "";
  return {
    name,
    summary: summary.trim(),
    params: params.map((param) => ({ name: param, help: help(param) })),
  };
}

/** Finds custom functions as Sheets does: top-level declarations whose JSDoc says `@customfunction`. */
export function customFunctions(code: string): FunctionHelp[] {
  return topLevelFunctions(code)
    .filter(({ comment }) => comment.includes("@customfunction"))
    .map(readHelp);
}

/** Globals that a browser has and Apps Script lacks. */
const ABSENT = `window self document navigator location setTimeout setInterval clearTimeout clearInterval
  queueMicrotask fetch URL URLSearchParams TextEncoder TextDecoder ReadableStream WritableStream Blob File FormData
  atob btoa crypto performance structuredClone`.split(/\s+/);

/** Runs the script as the body of a function, so that its globals are new at each call. */
export function functionLoader(code: string): Loader {
  const declared = topLevelFunctions(code).map(({ name }) => name);
  let script: ((...globals: unknown[]) => Record<string, unknown>) | undefined;
  return (globals, name) => {
    script ??= new Function(...Object.keys(globals), ...ABSENT, `${code}\nreturn { ${declared} };`) as never;
    return declared.includes(name) ? script?.(...Object.values(globals))[name] : undefined;
  };
}
