/** What the public pages need of the API. It imports no schema, so that they load without the contract. */
export const visitorCalls = {
  site: { method: 'GET', path: '/api/site', access: 'anyone' },
  challenge: { method: 'GET', path: '/api/bot_check/challenge', access: 'anyone' },
  register: { method: 'POST', path: '/api/waitlist/register', access: 'anyone' },
  contact: { method: 'POST', path: '/api/contact/send', access: 'anyone' },
} as const;

/** The most characters in each field of the two public forms. */
export const formLimits = {
  waitlist: { name: 100, email: 254, company: 100 },
  contact: { name: 30, email: 254, company: 30, body: 1000 },
} as const;

export type PublicForm = keyof typeof formLimits;
