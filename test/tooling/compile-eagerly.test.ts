import { runInNewContext } from "node:vm";
import { compileEagerly } from "../../src/tooling/compile-eagerly";

const SCRIPT = `function entry(n){return inner.run(n)}
var inner=(function(){"use strict";
var early=double(2);
function double(n){return add(n);function add(m){return m+n}}
function unused(){return 0}
return{get four(){return early},run(n){return[[n].map(function(m){return double(m)})[0],this.four,isStrict()]}};
function isStrict(){return this===undefined}})();`;

test("puts parentheses around the inner functions that ran, and no others", async () => {
  const script = await compileEagerly(SCRIPT, "entry(1)");
  for (const marked of ["double=(function(", "add=(function(", "run:(function(", "map((function("])
    expect(script).toContain(marked);
  for (const kept of ["function entry(n)", "function unused()", "get four()"]) expect(script).toContain(kept);
});

test("keeps hoisting, strict mode and `this`", async () => {
  const script = await compileEagerly(SCRIPT, "entry(1)");
  expect([...runInNewContext(`${script}entry(5)`)]).toEqual([10, 4, true]);
});
