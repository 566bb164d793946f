import { flawedApp } from './flawed-app.ts';

const quote = 'res.json(orders.get(req.params.id));';

/** The engine finds the `eval`. Only an agent can see that anyone may read any order. */
export const ordersApp = `${flawedApp()}const orders = new Map();\napp.get('/orders/:id', (req, res) => {\n  ${quote}\n});\n`;

export const openOrders = { rule: 'missing-access-control', file: 'app.js', line: 9, quote };
