import { MarkGithubIcon } from '@primer/octicons-react';
import { Button, Checkbox, FormControl, TextInput } from '@primer/react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../src/contract/index.ts';
import { send } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import styles from '../projects/new-project.module.css';
import { Refusal } from '../ui/states.tsx';
import { rememberTrip } from './round-trip.ts';

/** GitHub takes a manifest only as a form that the browser posts. */
function postManifest(action: string, manifest: string): void {
  const form = Object.assign(document.createElement('form'), { method: 'post', action });
  form.append(Object.assign(document.createElement('input'), { type: 'hidden', name: 'manifest', value: manifest }));
  document.body.append(form);
  form.submit();
}

const isLocal = (address: string) => /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/.test(address);

export function AppForm({ defaultWebhookUrl }: { defaultWebhookUrl: string }) {
  const { t } = useTranslation();
  const [organisation, setOrganisation] = useState('');
  const [webhookUrl, setWebhookUrl] = useState(defaultWebhookUrl);
  const [isPublic, setPublic] = useState(false);
  const create = useAction(async () => {
    const wanted = { organisation: organisation.trim() || undefined, public: isPublic, webhook_url: webhookUrl.trim() };
    const { url, state, manifest } = await send(api.githubSetup.manifest, {}, wanted);
    rememberTrip(state);
    postManifest(url, manifest);
  });

  return (
    <form className={styles.fields} onSubmit={create.submit}>
      <FormControl>
        <FormControl.Label>{t('github_setup.app.organisation')}</FormControl.Label>
        <TextInput
          block
          spellCheck={false}
          autoCapitalize="off"
          value={organisation}
          onChange={({ target }) => setOrganisation(target.value)}
        />
        <FormControl.Caption>{t('github_setup.app.organisation_hint')}</FormControl.Caption>
      </FormControl>
      <FormControl required>
        <FormControl.Label>{t('github_setup.app.webhook')}</FormControl.Label>
        <TextInput block type="url" value={webhookUrl} onChange={({ target }) => setWebhookUrl(target.value)} />
        <FormControl.Caption>
          {isLocal(webhookUrl) ? t('github_setup.app.webhook_local') : t('github_setup.app.webhook_hint')}
        </FormControl.Caption>
      </FormControl>
      <FormControl>
        <Checkbox checked={isPublic} onChange={({ target }) => setPublic(target.checked)} />
        <FormControl.Label>{t('github_setup.app.public')}</FormControl.Label>
        <FormControl.Caption>{t('github_setup.app.public_hint')}</FormControl.Caption>
      </FormControl>
      <Refusal title={t('github_setup.app.failed')} cause={create.failure} />
      <div>
        <Button
          type="submit"
          variant="primary"
          leadingVisual={MarkGithubIcon}
          loading={create.isRunning}
          loadingAnnouncement={t('common.loading')}
        >
          {t('github_setup.app.create')}
        </Button>
      </div>
    </form>
  );
}
