/**
 * V8 skims each function when a script loads, and parses it again on its first call. One written in
 * parentheses is compiled at once instead, which is cheaper for a function that nearly every formula runs.
 */
import { Session } from "node:inspector/promises";
import { runInNewContext } from "node:vm";
import { type AnyNode, parse } from "acorn";
import { ancestor } from "acorn-walk";
import MagicString from "magic-string";

/** The offsets at which the functions end that `use` runs. */
async function functionsRun(script: string, use: string): Promise<Set<number>> {
  const session = new Session();
  session.connect();
  await session.post("Profiler.enable");
  await session.post("Profiler.startPreciseCoverage", { callCount: true });
  runInNewContext(`${script}\n${use}`, {}, "traced-script");
  const { result } = await session.post("Profiler.takePreciseCoverage");
  session.disconnect();
  const ranges = result
    .filter(({ url }) => url === "traced-script")
    .flatMap(({ functions }) => functions.map(({ ranges }) => ranges[0]));
  return new Set(ranges.filter(({ count }) => count > 0).map(({ endOffset }) => endOffset));
}

/** The same script, with parentheses around the inner functions that the statements in `use` run. */
export async function compileEagerly(script: string, use: string): Promise<string> {
  const run = await functionsRun(script, use);
  const text = new MagicString(script);
  ancestor(parse(script, { ecmaVersion: 2019 }), {
    FunctionExpression({ start, end }, _, ancestors) {
      const parent = ancestors.at(-2) as AnyNode;
      const isAccessor = parent.type === "Property" && parent.kind !== "init";
      if (!run.has(end) || isAccessor || parent.type === "MethodDefinition") return;
      const isMethod = parent.type === "Property" && parent.method;
      text.appendRight(start, isMethod ? ":(function" : "(").appendLeft(end, ")");
    },
    FunctionDeclaration({ start, end, id }, _, ancestors) {
      const parent = ancestors.at(-2) as AnyNode;
      if (!run.has(end) || !id || parent.type !== "BlockStatement") return;
      // A declaration is hoisted, so the variable that replaces it must come first.
      const top = parent.body.find((statement) => !("directive" in statement)) as AnyNode;
      text.update(start, id.end, `var ${id.name}=(function`).appendLeft(end, ");");
      if (top.start !== start) text.move(start, end, top.start);
    },
  });
  return text.toString();
}
