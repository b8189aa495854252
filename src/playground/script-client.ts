import type { Playground } from "./playground";
import { carry } from "./services/transport";

type Handler = (value: unknown, userObject: unknown) => void;

interface Handlers {
  success?: Handler;
  failure?: Handler;
  userObject?: unknown;
}

type Send = (name: string, args: unknown[]) => Promise<unknown>;

function runner(send: Send, handlers: Handlers): object {
  const modifiers: Record<string, unknown> = {
    withSuccessHandler: (success: Handler) => runner(send, { ...handlers, success }),
    withFailureHandler: (failure: Handler) => runner(send, { ...handlers, failure }),
    withUserObject: (userObject: unknown) => runner(send, { ...handlers, userObject }),
  };
  const { success, failure = (error) => console.error(error), userObject } = handlers;
  const call =
    (name: string) =>
    (...args: unknown[]): void => {
      send(name, args.map(carry)).then(
        (result) => success?.(result, userObject),
        // Only the message of a server's error can be relied on.
        (error: Error) => failure({ message: error.message }, userObject),
      );
    };
  return new Proxy(modifiers, { get: (_, name: string) => modifiers[name] ?? call(name) });
}

/** The `google` global of a sidebar. */
export function scriptClient(playground: Playground): object {
  const send: Send = (name, args) => playground.send(name, args);
  return { script: { run: runner(send, {}), host: { close: () => playground.closeSidebar() } } };
}
