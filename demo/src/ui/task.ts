import { byId } from './dom.js';

/** A panel's progress bar and cancel button. It runs one job at a time. */
export class Task {
  readonly #progress: HTMLProgressElement;
  readonly #cancelButton: HTMLButtonElement;
  #running: AbortController | undefined;

  constructor(progressId: string, cancelId: string) {
    this.#progress = byId(progressId, HTMLProgressElement);
    this.#cancelButton = byId(cancelId, HTMLButtonElement);
    this.#cancelButton.addEventListener('click', () => {
      this.cancel();
    });
  }

  cancel(): void {
    this.#running?.abort();
  }

  /** Cancels any earlier job. Gives `undefined` if this one is cancelled in turn. */
  async run<Result>(
    job: (signal: AbortSignal, onProgress: (fraction: number) => void) => Promise<Result>,
  ): Promise<Result | undefined> {
    this.cancel();
    const controller = (this.#running = new AbortController());
    const starter = document.activeElement as HTMLElement | null;
    this.#progress.value = 0;
    this.#progress.hidden = this.#cancelButton.hidden = false;
    try {
      return await job(controller.signal, (fraction) => (this.#progress.value = fraction));
    } catch (error) {
      if (controller.signal.aborted) return undefined;
      throw error;
    } finally {
      if (this.#running === controller) {
        if (document.activeElement === this.#cancelButton) starter?.focus();
        this.#progress.hidden = this.#cancelButton.hidden = true;
      }
    }
  }
}
