import { setTimeout as sleep } from "node:timers/promises";

/**
 * Returns a function that asks for a refresh. One runs at a time, and requests made meanwhile
 * become one more. Between two it rests in proportion to the work, so that redrawing thousands
 * of plans never keeps the server from answering keystrokes.
 */
export function refresher(refresh: () => Promise<void>, restPerWork = 2): () => void {
  const longestRest = 2000;
  let wanted = false;
  let running = false;

  async function drain(): Promise<void> {
    running = true;
    try {
      while (wanted) {
        wanted = false;
        const began = performance.now();
        await refresh();
        await sleep(Math.min(restPerWork * (performance.now() - began), longestRest));
      }
    } finally {
      running = false;
    }
  }

  return () => {
    wanted = true;
    if (!running) {
      void drain();
    }
  };
}
