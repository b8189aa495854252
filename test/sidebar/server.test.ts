import { callServer } from "../../src/sidebar/server";

afterAll(() => Reflect.deleteProperty(globalThis, "google"));

test("a call that succeeds with no value fails in plain words, and does not stay busy", async () => {
  let succeed: (json: null) => void;
  const run = {
    withSuccessHandler(handle: typeof succeed) {
      succeed = handle;
      return run;
    },
    withFailureHandler: () => run,
    loadSelection: () => setTimeout(succeed, 0, null),
  };
  Object.assign(globalThis, { google: { script: { run } } });
  await expect(callServer("loadSelection", null)).rejects.toThrow("Google sent no answer");
});
