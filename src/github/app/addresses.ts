import type { Settings } from '../../platform/settings.ts';

export interface Addresses {
  web: string;
  api: string;
  /** Where an App's public pages are. */
  apps: string;
}

/** github.com and ghe.com have an API host of their own. GitHub Enterprise Server has a path. */
export function addressesOf({ GITHUB_URL: web, GITHUB_API_URL }: Settings): Addresses {
  const { protocol, host } = new URL(web);
  const isCloud = host === 'github.com' || host.endsWith('.ghe.com');
  return {
    web,
    api: GITHUB_API_URL ?? (isCloud ? `${protocol}//api.${host}` : `${web}/api/v3`),
    apps: `${web}/${isCloud ? 'apps' : 'github-apps'}`,
  };
}
