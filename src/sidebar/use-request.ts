import { useRef, useState } from "preact/hooks";

export interface Request {
  busy: boolean;
  failure?: string;
  /** Does nothing while an earlier run is under way. */
  run(work: () => Promise<unknown>): void;
}

/** The busy state and failure message of a call to the server. */
export function useRequest(startsBusy = false): Request {
  const [state, setState] = useState<Omit<Request, "run">>({ busy: startsBusy });
  // State changes only at the next render, which a second click can beat.
  const running = useRef(false);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, failure: (error as Error).message });
    }
    running.current = false;
  }
  return { ...state, run };
}
