import type { Endpoints, Reply } from "../server/protocol";
import { failureText } from "../wording/failures";

type Runner = Record<keyof Endpoints, (json: string) => void> & {
  withSuccessHandler(handle: (json: string) => void): Runner;
  withFailureHandler(handle: (error: { message: string }) => void): Runner;
};

declare const google: { script: { run: Runner } };

/** The one way to the server. It rejects with an Error whose message is fit to show. */
export function callServer<Name extends keyof Endpoints>(
  name: Name,
  request: Parameters<Endpoints[Name]>[0],
): Promise<ReturnType<Endpoints[Name]>> {
  return new Promise((resolve, reject) => {
    google.script.run
      .withSuccessHandler((json) => {
        const reply: Reply<ReturnType<Endpoints[Name]>> = JSON.parse(json);
        if ("refusal" in reply) reject(new Error(reply.refusal));
        else resolve(reply.result);
      })
      .withFailureHandler((error) => reject(new Error(failureText(error.message))))
      [name](JSON.stringify(request));
  });
}
