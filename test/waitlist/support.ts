import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { createOrganisation } from '../../src/accounts/organisations.ts';
import { issueToken } from '../../src/accounts/tokens.ts';

/** The session of someone who has signed in, and hasn't passed the beta gate. */
export async function addNewcomer(db): Promise<string> {
  const user = { name: 'Newcomer', auth_provider: 'github', permissions: 0 };
  const { id } = await db.insertInto('users').values(user).returning('id').executeTakeFirst();
  const organisation_id = await createOrganisation(db, 'New team');
  await db.insertInto('memberships').values({ user_id: id, organisation_id, role: 'owner' }).execute();
  return issueToken(db, id, 'session');
}

/** A real SMTP server, which has no mailbox for addresses that start with `nobody`. */
export async function startMailServer() {
  const letters: { to: string[]; headers: string; body: string }[] = [];
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    onRcptTo: ({ address }, _session, done) => done(address.startsWith('nobody') ? new Error('No such mailbox') : null),
    async onData(stream, { envelope }, done) {
      const [headers, ...body] = (await text(stream)).split('\r\n\r\n');
      letters.push({ to: envelope.rcptTo.map(({ address }) => address), headers, body: body.join('\n\n') });
      done();
    },
  });
  const server = smtp.listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    letters,
    url: `smtp://127.0.0.1:${server.address().port}`,
    close: () => new Promise((done) => smtp.close(done)),
  };
}
