import type { Plugin } from "esbuild";

/** stdlib's packages, and the part of the language that does the same. */
const NATIVE: Record<string, string> = {
  "math-base-special-asin": "Math.asin",
  "math-base-special-cos": "Math.cos",
  "math-base-special-exp": "Math.exp",
  "math-base-special-expm1": "Math.expm1",
  "math-base-special-ln": "Math.log",
  "math-base-special-log1p": "Math.log1p",
  "math-base-special-pow": "Math.pow",
  "math-base-special-sin": "Math.sin",
  "array-float32": "Float32Array",
  "array-float64": "Float64Array",
  "array-uint8": "Uint8Array",
  "array-uint16": "Uint16Array",
  "array-uint32": "Uint32Array",
  "utils-define-property": "Object.defineProperty",
};

/**
 * stdlib brings its own ports and polyfills of these, for engines far older than Google's. Leaving them
 * out shortens the script, which Google parses anew for every formula.
 */
export const nativeMath: Plugin = {
  name: "native-math",
  setup(build) {
    const filter = new RegExp(`^@stdlib/(${Object.keys(NATIVE).join("|")})$`);
    build.onResolve({ filter }, ({ path }) => ({ path: path.replace("@stdlib/", ""), namespace: "native" }));
    build.onLoad({ filter: /./, namespace: "native" }, ({ path }) => ({
      contents: `module.exports = ${NATIVE[path]};`,
    }));
  },
};
