const Koa = require('koa');
const Router = require('@koa/router');
const mount = require('koa-mount');
const send = require('koa-send');
const { exec } = require('node:child_process');
const hives = require('./hives');

const api = new Koa();
const router = new Router({ prefix: '/v1' });
const FORMATS = ['csv', 'pdf'];

async function rememberYard(ctx, next) {
  ctx.state.yard = ctx.query.yard;
  ctx.state.season = 'spring';
  await next();
}

router.get('/hives/:id', rememberYard, hives.show);
router.post('/reports', async (ctx) => {
  const { format, title } = ctx.request.body;
  ctx.assert(FORMATS.includes(format), 400);
  exec(`report --format ${format}`); // clean: CWE-78
  exec(`report --title ${title}`); // expect: CWE-78
  if (!/^\d+$/.test(ctx.query.year)) ctx.throw(400);
  exec(`report --year ${ctx.query.year}`); // clean: CWE-78
});
router.get('/hello', (ctx) => {
  ctx.body = `Hello, ${ctx.query.name}`; // clean: CWE-79
});
router.get('/echo', (ctx) => {
  ctx.body = ctx.query.name; // expect: CWE-79
});
router.get('/plain', (ctx) => {
  ctx.type = 'text';
  ctx.body = `<b>${ctx.query.name}</b>`; // clean: CWE-79
});
router.get('/page', (ctx) => {
  ctx.type = 'html';
  ctx.body = `Hello, ${ctx.query.name}`; // expect: CWE-79
});
router.get('/files', async (ctx) => {
  await send(ctx, ctx.query.name); // expect: CWE-22
  await send(ctx, ctx.query.name, { root: '/srv/files' }); // clean: CWE-22
  ctx.redirect(ctx.query.next); // expect: CWE-601
  ctx.redirect(`https://${ctx.host}/login`); // clean: CWE-601
});
api.use(router.routes());
new Koa().use(mount('/api', api)).listen(3000);
