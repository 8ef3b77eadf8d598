// Runs in a page of its own, and takes the demo in a frame along its main path.
/* global document */
const frame = Object.assign(document.createElement('iframe'), { src: 'some/path/index.html' });
const errors = [];
const verdicts = {};

async function press(panel, id) {
  const section = frame.contentDocument.getElementById(panel);
  async function settled() {
    while (!section.querySelector('progress')?.hidden)
      await new Promise((resolve) => setTimeout(resolve, 20));
  }
  await settled();
  section.querySelector(`#${id}`).click();
  await settled();
  verdicts[id] = [...section.querySelectorAll('.status p')]
    .map((line) => line.textContent)
    .join('');
}

try {
  await new Promise((resolve) =>
    document.body.appendChild(frame).addEventListener('load', resolve),
  );
  const view = frame.contentWindow;
  view.console.error = (message) => errors.push(String(message));
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation']) {
    view.addEventListener(type, (event) =>
      errors.push(`${type}: ${event.message ?? event.reason ?? event.blockedURI}`),
    );
  }
  const dataTransfer = new view.DataTransfer();
  dataTransfer.items.add(new view.File(['a file'], 'notes.txt'));
  const input = view.document.getElementById('encrypt-load-message');

  await press('exchange', 'exchange-again');
  await press('encrypt', 'encrypt-new-key');
  input.files = dataTransfer.files;
  input.dispatchEvent(new view.Event('change'));
  for (const id of ['encrypt-message', 'decrypt-message']) await press('encrypt', id);
  for (const id of ['sign-message', 'verify-message']) await press('sign', id);
  await press('benchmark', 'run-benchmark');
  await press('multipliers', 'race');
  verdicts.chart = view.document.querySelector('#benchmark .card').textContent;
  verdicts.targets = view.document.querySelector('#targets figcaption').textContent;
} catch (error) {
  errors.push(String(error));
}
await fetch('/outcome', { method: 'POST', body: JSON.stringify({ errors, verdicts }) });
