import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import express from 'express';

const SECRET = 'the-turnstile-secret';

// The part of Cloudflare's script that a page uses. Its widget is a button that passes.
const WIDGET = `
const origin = new URL(document.currentScript.src).origin;
const widgets = [];
window.turnstile = {
  render(container, { action, callback }) {
    const button = Object.assign(document.createElement('button'), { type: 'button', textContent: 'Pass Turnstile' });
    button.onclick = () => callback([action, location.hostname, Math.random()].join(' '));
    container.append(button, Object.assign(document.createElement('iframe'), { src: origin + '/frame', title: 'Turnstile' }));
    return String(widgets.push(container) - 1);
  },
  remove: (id) => widgets[id].replaceChildren(),
};`;

export const turnstileToken = (action: string, hostname: string) => [action, hostname, randomUUID()].join(' ');

/** A local Turnstile. A token works once, except for a retry that has the same idempotency key. */
export async function startTurnstile() {
  const spent = new Map();
  const faults = { repliesToLose: 0 };
  const server = express()
    .get('/turnstile/v0/api.js', (_request, response) => response.type('js').send(WIDGET))
    .get('/frame', (_request, response) => response.send('<title>Turnstile</title>'))
    .post('/turnstile/v0/siteverify', express.json(), ({ body }, response) => {
      const refuse = (code) => response.json({ success: false, 'error-codes': [code] });
      const [action, hostname, id] = body.response.split(' ');
      if (body.secret !== SECRET) return refuse('invalid-input-secret');
      if (!id) return refuse('invalid-input-response');
      if (spent.has(id) && spent.get(id) !== body.idempotency_key) return refuse('timeout-or-duplicate');
      spent.set(id, body.idempotency_key);
      if (faults.repliesToLose-- > 0) return response.sendStatus(502);
      response.json({ success: true, action, hostname, 'error-codes': [] });
    })
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  const TURNSTILE_URL = `http://127.0.0.1:${server.address().port}`;
  return {
    faults,
    settings: { TURNSTILE_URL, TURNSTILE_SITE_KEY: 'the-site-key', TURNSTILE_SECRET_KEY: SECRET },
    close: () => void server.close().closeAllConnections(),
  };
}
