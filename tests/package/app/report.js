/* global postMessage */

const outcomeOf = (run) => run().catch((error) => `${error.code ?? error.name}: ${error.message}`);

/** In a worker, sends the outcome to the page. */
export async function reportToPage(run) {
  postMessage(await outcomeOf(run));
}

/** Sends the test the outcomes of the page and of its worker. */
export async function reportToTest(run, worker) {
  const inWorker = new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve(`The worker failed: ${message}`);
  });
  const body = JSON.stringify({ page: await outcomeOf(run), worker: await inWorker });
  await fetch('/outcome', { method: 'POST', body });
}
