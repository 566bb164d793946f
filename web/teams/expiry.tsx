import { useTranslation } from 'react-i18next';

export function Expiry({ time }: { time: string | null }) {
  const { t, i18n } = useTranslation();
  if (!time) return <span>{t('teams.expiry.never')}</span>;
  const date = new Date(time).toLocaleDateString(i18n.language, { dateStyle: 'medium' });
  return <span>{t(`teams.expiry.${Date.parse(time) > Date.now() ? 'future' : 'past'}`, { date })}</span>;
}
