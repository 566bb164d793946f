const KEY = 'invitation';

/** An invitation's token waits in this browser while its holder signs in, which may end in another tab. */
export const pendingInvitation = {
  read: () => localStorage.getItem(KEY),
  keep: (token: string) => localStorage.setItem(KEY, token),
  forget: () => localStorage.removeItem(KEY),
};
