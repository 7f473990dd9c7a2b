/** Lets the browser paint and take input. Work done in short tasks keeps a slow phone responsive. */
export const yieldToBrowser = (): Promise<void> => new Promise((resume) => setTimeout(resume));
