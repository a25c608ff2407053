/** Makes a request wait until the page is in view, so that phones in pockets cost the server nothing. */
export const whileSeen =
  <Answer>(ask: () => Promise<Answer>) =>
  async (): Promise<Answer> => {
    while (document.hidden)
      await new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true }));
    return ask();
  };
