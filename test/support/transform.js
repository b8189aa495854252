const { transformSync } = require("esbuild");

/** Jest transform: strips types with esbuild, as the build does. */
exports.process = (source, sourcefile) =>
  transformSync(source, {
    sourcefile,
    loader: sourcefile.endsWith("x") ? "tsx" : "ts",
    format: "cjs",
    jsx: "automatic",
    jsxImportSource: "preact",
    sourcemap: "inline",
  });
