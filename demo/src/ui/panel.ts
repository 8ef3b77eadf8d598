import { byId, create } from './dom.js';

export interface Job {
  readonly signal: AbortSignal;
  readonly onProgress: (fraction: number) => void;
}

/** What a job leaves behind. */
export interface Outcome<State> {
  readonly changes?: Partial<State>;
  readonly text?: string;
  readonly tone?: 'good' | 'bad' | 'error';
}

/**
 * A section of the page, drawn whole from one state. It runs one job at a time, and only the job
 * that is current may change anything. So no result can appear beside inputs that are not its own.
 */
export class Panel<State extends object> {
  #state: Readonly<State>;
  #running: AbortController | undefined;
  #starter: Element | null = null;
  readonly #draw: (state: Readonly<State>) => void;
  readonly #result = create('p', { className: 'result', role: 'status' });
  readonly #error = create('p', { className: 'error', role: 'alert' });
  readonly #progress = create('progress', { ariaLabel: 'Progress' });
  readonly #cancel = create('button', {}, 'Cancel');

  constructor(id: string, state: State, draw: (state: Readonly<State>) => void) {
    this.#state = state;
    this.#draw = draw;
    const parts = [this.#result, this.#error, this.#progress, this.#cancel];
    byId(id, HTMLElement).append(create('div', { className: 'status' }, ...parts));
    this.#showStatus({});
    this.#cancel.addEventListener('click', () => {
      this.#settle({ text: 'Cancelled.' });
    });
    // After Back, a browser may put its own idea of the controls' values into them.
    addEventListener('pageshow', () => {
      draw(this.#state);
    });
  }

  get state(): Readonly<State> {
    return this.#state;
  }

  /** Ends the running job, and drops the last one's verdict. */
  change(changes: Partial<State>): void {
    this.#settle({ changes });
  }

  /** Replaces any running job. `changes` take effect at once, and stay if the job fails. */
  run(
    text: string,
    work: (state: Readonly<State>, job: Job) => Outcome<State> | Promise<Outcome<State>>,
    changes: Partial<State> = {},
  ): void {
    this.change(changes);
    const { signal } = (this.#running = new AbortController());
    this.#starter = document.activeElement;
    this.#progress.removeAttribute('value');
    this.#showStatus({ text });
    const onProgress = (fraction: number): void => {
      if (!signal.aborted) this.#progress.value = fraction;
    };
    // The pause lets the page show that it is busy, since some jobs do not yield.
    void new Promise((resolve) => setTimeout(resolve, 20))
      .then(() => (signal.aborted ? {} : work(this.#state, { signal, onProgress })))
      .catch((error: unknown) => ({ text: (error as Error).message, tone: 'error' as const }))
      .then((outcome) => {
        if (!signal.aborted) this.#settle(outcome);
      });
  }

  /** Fetches what the panel cannot do without, so there is nothing to cancel. */
  load(text: string, work: () => Promise<Partial<State>>): void {
    this.run(text, () =>
      work().then(
        (changes) => ({ changes }),
        () => ({ text: 'This part of the page did not load. Reload the page.', tone: 'error' }),
      ),
    );
    this.#cancel.hidden = true;
  }

  #settle(outcome: Outcome<State>): void {
    this.#running?.abort();
    this.#running = undefined;
    this.#state = { ...this.#state, ...outcome.changes };
    this.#draw(this.#state);
    if (document.activeElement === this.#cancel) (this.#starter as HTMLElement | null)?.focus();
    this.#showStatus(outcome);
  }

  #showStatus({ text = '', tone }: Outcome<State>): void {
    this.#error.textContent = tone === 'error' ? text : '';
    this.#result.textContent = tone === 'error' ? '' : text;
    this.#result.dataset.tone = tone ?? '';
    this.#progress.hidden = this.#cancel.hidden = !this.#running;
  }
}
