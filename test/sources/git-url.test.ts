import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isPublicAddress } from '../../src/sources/git/address-policy.ts';
import { checkBranchName, checkGitUrl } from '../../src/sources/index.ts';

// Nothing in this file opens a connection.
const PUBLIC = '93.184.216.34';
const answering = (...addresses: string[]) => ({ resolver: async () => addresses });

test.each(
  `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.0.1 172.31.0.1 192.168.1.1 198.18.0.1 224.0.0.1 255.255.255.255
   :: ::1 fe80::1 fe80::1%eth0 fc00::1 fec0::1 ff02::1 2001:db8::1 2001::1 ::ffff:10.0.0.1 ::ffff:7f00:1 ::7f00:1
   64:ff9b::a00:1 2002:a00:1:: nonsense`.split(/\s+/),
)('%s is not public', (address) => {
  expect(isPublicAddress(address)).toBe(false);
});

test.each([PUBLIC, '172.32.0.1', '2606:2800:220:1::1', `::ffff:${PUBLIC}`])('%s is public', (address) => {
  expect(isPublicAddress(address)).toBe(true);
});

test('an IPv4 address is judged the same when mapped into IPv6', () => {
  fc.assert(
    fc.property(fc.ipV4(), (address) => isPublicAddress(`::ffff:${address}`) === isPublicAddress(address)),
    { seed: 3, numRuns: 1000 },
  );
});

test('tidies a pasted URL', async () => {
  const url = await checkGitUrl(' HTTPS://Git.Example.test/a/b?tab=readme#top\n', answering(PUBLIC));
  expect(url).toBe('https://git.example.test/a/b');
});

test.each([
  ['http://git.example.test/a', 'url_not_allowed'],
  ['ssh://git.example.test/a', 'url_not_allowed'],
  ['git@git.example.test:a/b.git', 'url_not_allowed'],
  ['file:///repository', 'url_not_allowed'],
  ['ext::program', 'url_not_allowed'],
  ['https://2130706433/a', 'url_not_allowed'],
  ['https://0x7f.1/a', 'url_not_allowed'],
  ['https://[::ffff:127.0.0.1]/a', 'url_not_allowed'],
  ['https://user:word@git.example.test/a', 'url_invalid'],
  ['https://git.example.test/a\nb', 'url_invalid'],
  ['--option', 'url_invalid'],
  ['', 'url_invalid'],
])('refuses %j', async (url, code) => {
  await expect(checkGitUrl(url, answering(PUBLIC))).rejects.toMatchObject({ code });
});

test('refuses a host with any private address, or with none', async () => {
  const url = 'https://git.example.test/a';
  await expect(checkGitUrl(url, answering(PUBLIC, '127.0.0.1'))).rejects.toMatchObject({ code: 'url_not_allowed' });
  await expect(checkGitUrl(url, answering())).rejects.toMatchObject({ code: 'host_not_found' });
});

test('an allowed host covers that name and port alone', async () => {
  const policy = { ...answering('127.0.0.1'), allowedHosts: ['Git.example.test:8443'] };
  await expect(checkGitUrl('https://git.example.test:8443/a', policy)).resolves.toBeTypeOf('string');
  for (const url of [
    'https://git.example.test/a',
    'https://x.git.example.test:8443/a',
    'ssh://git.example.test:8443/a',
  ]) {
    await expect(checkGitUrl(url, policy)).rejects.toMatchObject({ code: 'url_not_allowed' });
  }
});

test('tells branch names from options and ranges', () => {
  for (const name of ['main', 'release/1.2', 'été']) expect(() => checkBranchName(name)).not.toThrow();
  for (const name of ['', '--all', 'a..b', 'a b', 'a:b', '*', 'a.lock'])
    expect(() => checkBranchName(name)).toThrow('valid branch');
});
