import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, type Finding, MAX_FINDINGS_AT_ONCE } from '../../../src/contract/index.ts';
import { send } from '../../api/client.ts';
import { messageOf } from '../../api/errors.ts';
import type { ProjectParams } from '../../navigation/paths.ts';
import { showToast } from '../../ui/toast-store.ts';
import { AssignDialog } from './assign-dialog.tsx';
import { DismissDialog } from './dismiss-dialog.tsx';

type Change = (params: ProjectParams, ids: string[]) => Promise<{ changed: number }>;

export const canDismiss = ({ state, dismissal }: Finding) => state !== 'fixed' && !dismissal?.in_code;
export const canReopen = ({ dismissal }: Finding) => dismissal !== null && !dismissal.in_code;

/** Each project has its own calls, since the user's role may differ between them. */
async function changeAll(org: string, findings: Finding[], change: Change): Promise<number> {
  let count = 0;
  for (const project of new Set(findings.map((finding) => finding.project.id))) {
    const ids = findings.filter((finding) => finding.project.id === project).map(({ id }) => id);
    while (ids.length > 0) count += (await change({ org, project }, ids.splice(0, MAX_FINDINGS_AT_ONCE))).changed;
  }
  return count;
}

/** Dismisses, reopens or assigns findings. The caller renders `dialog`, and loads its findings again in `onChanged`. */
export function useTriage(org: string, onChanged: () => Promise<unknown>) {
  const { t } = useTranslation();
  const [asking, setAsking] = useState<{ action: 'dismiss' | 'assign'; findings: Finding[] }>();
  const close = () => setAsking(undefined);

  async function apply(
    result: 'dismissed' | 'reopened' | 'assigned' | 'unassigned',
    findings: Finding[],
    change: Change,
  ) {
    // One project may refuse after another has agreed.
    const count = await changeAll(org, findings, change).finally(onChanged);
    close();
    showToast('success', t(`triage.done.${result}`, { count }));
  }

  function ask(action: 'dismiss' | 'assign', findings: Finding[]): void {
    if (findings.length > 0) setAsking({ action, findings });
  }

  function reopen(findings: Finding[]): void {
    if (!findings.some(canReopen)) return;
    apply('reopened', findings, (params, ids) => send(api.triage.reopen, params, { ids })).catch((error) =>
      showToast('error', messageOf(error)),
    );
  }

  const dialog =
    asking &&
    (asking.action === 'dismiss' ? (
      <DismissDialog
        count={asking.findings.length}
        onClose={close}
        onDismiss={(dismissal) =>
          apply('dismissed', asking.findings, (params, ids) => send(api.triage.dismiss, params, { ids, ...dismissal }))
        }
      />
    ) : (
      <AssignDialog
        org={org}
        findings={asking.findings}
        onClose={close}
        onAssign={(assignee) =>
          apply(assignee ? 'assigned' : 'unassigned', asking.findings, (params, ids) =>
            send(api.triage.assign, params, { ids, assignee }),
          )
        }
      />
    ));
  return {
    dismiss: (findings: Finding[]) => ask('dismiss', findings.filter(canDismiss)),
    assign: (findings: Finding[]) => ask('assign', findings),
    reopen,
    dialog,
  };
}

export type Triage = ReturnType<typeof useTriage>;
