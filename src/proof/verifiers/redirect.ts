import { freshWord } from '../markers.ts';
import type { Verifier } from '../trial.ts';
import { isRedirect } from '../web/client.ts';

/** The top-level domain `invalid` never resolves, and the tools box has no network anyway. */
const freshHost = () => `${freshWord()}.invalid`;

const spellings = ['https://', '//', '/\\', '/', '@'].map((start) => (host: string) => `${start}${host}/`);

function hostOf(address: string, base: string): string | undefined {
  return URL.canParse(address, base) ? new URL(address, base).hostname : undefined;
}

export const redirect: Verifier = {
  controlValues: () => ['/'],
  techniques: (trial) =>
    spellings.map((spell) => async () => {
      const host = freshHost();
      const probe = await trial.send(spell(host));
      const { origin } = trial.setup.session.client;
      const leaves = isRedirect(probe.reply) && hostOf(probe.reply.headers.location ?? '', origin) === host;
      return leaves ? { probe, summary: `The app redirected to ${host}, a host that the request chose.` } : undefined;
    }),
};

export const browserRedirect: Verifier = {
  needsChromium: true,
  techniques: (trial) =>
    spellings.slice(0, 2).map((spell) => async () => {
      const host = freshHost();
      const leaves = await trial.open(spell(host), ({ page }) => {
        const hosts: string[] = [];
        page.on('request', (request) => {
          const isOwnMove =
            request.isNavigationRequest() && !request.redirectedFrom() && request.frame() === page.mainFrame();
          if (isOwnMove) hosts.push(new URL(request.url()).hostname);
        });
        return async () => hosts.includes(host);
      });
      if (!leaves) return undefined;
      return {
        probe: await trial.send(spell(host)),
        summary: `The page sent Chromium to ${host}, a host that its address chose.`,
      };
    }),
};
