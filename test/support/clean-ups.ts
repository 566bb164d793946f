/** Run when the test file ends, after its own hooks. */
export const cleanUps: (() => Promise<unknown>)[] = [];
