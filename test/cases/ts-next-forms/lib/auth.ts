export const withAuth = (h) => async (req, ctx) => { if (!req.headers.get('a')) return new Response('no'); return h(req, ctx); };
