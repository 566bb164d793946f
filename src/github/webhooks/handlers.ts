import type { Context, Probot } from 'probot';
import type { GitHub } from '../app/github.ts';
import { checkEventHandlers } from '../checks/events.ts';
import { syncInstallation } from '../installations/sync.ts';
import type { Told } from '../installations/told.ts';
import { checkAuthorisation } from '../sign-in/identities.ts';

type EventName = Parameters<Probot['receive']>[0]['name'];

export type Payload<Name extends EventName> = Context<Name>['payload'];

type EventHandlers = { [Name in EventName]?: (github: GitHub, payload: Payload<Name>) => Promise<void> };

function syncItsInstallation(name: EventName) {
  return async (github: GitHub, payload: Told & { action: string }) => {
    const told = { ...payload, event: `${name}.${payload.action}` };
    if (told.installation) await syncInstallation(github, told.installation.id, { told });
  };
}

/**
 * Handlers run from the queue, and again if they throw. Deliveries repeat and come in any order, so a handler
 * asks GitHub how things stand now. Events that aren't listed are acknowledged and dropped.
 */
export const eventHandlers: EventHandlers = {
  github_app_authorization: (github, { sender }) => checkAuthorisation(github, sender.id),
  installation: syncItsInstallation('installation'),
  installation_repositories: syncItsInstallation('installation_repositories'),
  installation_target: syncItsInstallation('installation_target'),
  repository: syncItsInstallation('repository'),
  ...checkEventHandlers,
};
