import { type MouseEvent, type SyntheticEvent, useRef, useState } from 'react';
import { messageOf } from './errors.ts';

export interface Action {
  /** Runs it as a button's click handler. */
  click: (event: MouseEvent) => void;
  /** Runs it as a form's submit handler. */
  submit: (event: SyntheticEvent) => void;
  isRunning: boolean;
  /** Why the last run failed. */
  failure: string | undefined;
  clearFailure: () => void;
}

/** Something that the user starts and waits for. A second press while it runs does nothing. */
export function useAction(work: () => Promise<unknown>, onFailure?: (cause: string) => void): Action {
  const [isRunning, setRunning] = useState(false);
  const [failure, setFailure] = useState<string>();
  const busy = useRef(false);

  async function run(): Promise<void> {
    if (busy.current) return;
    busy.current = true;
    setRunning(true);
    setFailure(undefined);
    try {
      await work();
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
      setFailure(messageOf(error));
      onFailure?.(messageOf(error));
    } finally {
      busy.current = false;
      setRunning(false);
    }
  }

  function click({ detail: clickCount }: MouseEvent): void {
    // A double click on "Start Scan" would otherwise press "Cancel Scan", which takes its place.
    if (clickCount < 2) run();
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    run();
  }
  return { click, submit, isRunning, failure, clearFailure: () => setFailure(undefined) };
}
