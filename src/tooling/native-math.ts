import type { Plugin } from "esbuild";

const SAME_NAME = "abs acos asin ceil cos exp expm1 floor log1p max min pow round sin sqrt trunc".split(" ");

/** Packages that stdlib depends on, and the part of the language that does the same. */
const NATIVE: Record<string, string> = {
  ...Object.fromEntries(SAME_NAME.map((name) => [`@stdlib/math-base-special-${name}`, `Math.${name}`])),
  "@stdlib/math-base-special-ln": "Math.log",
  "@stdlib/math-base-special-signum": "Math.sign",
  "@stdlib/math-base-assert-is-nan": "Number.isNaN",
  "@stdlib/array-float32": "Float32Array",
  "@stdlib/array-float64": "Float64Array",
  "@stdlib/array-uint8": "Uint8Array",
  "@stdlib/array-uint16": "Uint16Array",
  "@stdlib/array-uint32": "Uint32Array",
  "@stdlib/utils-define-property": "Object.defineProperty",
  "@stdlib/assert-has-generator-support": "() => true",
  // Its log messages would never be shown.
  debug: "() => () => {}",
};

/**
 * stdlib brings its own ports and polyfills of these, for engines far older than Google's. Leaving them
 * out shortens the script, which Google parses anew for every formula.
 */
export const nativeMath: Plugin = {
  name: "native-math",
  setup(build) {
    const filter = new RegExp(`^(${Object.keys(NATIVE).join("|")})$`);
    build.onResolve({ filter }, ({ path }) => ({ path, namespace: "native" }));
    build.onLoad({ filter: /./, namespace: "native" }, ({ path }) => ({
      contents: `module.exports = ${NATIVE[path]};`,
    }));
  },
};
