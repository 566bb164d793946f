/** Closes things in the reverse of the order they were opened in. */
export class Teardown {
  readonly #steps: (() => Promise<void>)[] = [];

  /** If `open` throws, what it has opened so far is closed. */
  static async guard<T>(open: (teardown: Teardown) => Promise<T>): Promise<T> {
    const teardown = new Teardown();
    try {
      return await open(teardown);
    } catch (error) {
      await teardown.run();
      throw error;
    }
  }

  add(step: () => Promise<void>): void {
    this.#steps.push(step);
  }

  /** A step that fails doesn't stop the rest. */
  readonly run = async (): Promise<void> => {
    const step = this.#steps.pop();
    if (!step) return;
    try {
      await step();
    } finally {
      await this.run();
    }
  };
}
