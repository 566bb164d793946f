import { Dialog } from '@primer/react';
import { useTranslation } from 'react-i18next';
import { VisitorForm } from './visitor-form.tsx';
import { useWaitlistLead } from './waitlist-card.tsx';

export function WaitlistDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation();
  return (
    <Dialog
      title={t('waitlist.title')}
      subtitle={useWaitlistLead()}
      width="large"
      position={{ narrow: 'bottom', regular: 'center' }}
      onClose={onClose}
    >
      <VisitorForm form="waitlist" />
    </Dialog>
  );
}
