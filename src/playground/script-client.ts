import type { Playground } from "./playground";
import { carry } from "./services/transport";

type Handler = (value: unknown) => void;

function runner(playground: Playground, success?: Handler, failure: Handler = console.error): object {
  const modifiers: Record<string, unknown> = {
    withSuccessHandler: (handler: Handler) => runner(playground, handler, failure),
    withFailureHandler: (handler: Handler) => runner(playground, success, handler),
  };
  const call =
    (name: string) =>
    (...args: unknown[]): void => {
      // Only the message of a server's error can be relied on.
      playground.send(name, args.map(carry)).then(success, ({ message }: Error) => failure({ message }));
    };
  return new Proxy(modifiers, { get: (_, name: string) => modifiers[name] ?? call(name) });
}

/** The `google` global of a sidebar. */
export function scriptClient(playground: Playground): object {
  return { script: { run: runner(playground) } };
}
