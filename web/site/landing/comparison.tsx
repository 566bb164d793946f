import { CheckCircleFillIcon } from '@primer/octicons-react';
import { useTranslation } from 'react-i18next';
import { Tone } from '../../ui/tone.tsx';
import { Band } from '../band.tsx';
import site from '../site.module.css';
import styles from './landing.module.css';

const rows = ['when', 'code', 'results', 'who', 'cost'] as const;

export function Comparison() {
  const { t } = useTranslation();
  return (
    <Band tinted title={t('landing.comparison.title')} lead={t('landing.comparison.lead')}>
      <table className={styles.comparison}>
        <thead>
          <tr>
            <th scope="col">{t('common.product')}</th>
            <th scope="col">{t('landing.comparison.pentesters')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row}>
              <td>
                <span>
                  <Tone tone="success" icon={CheckCircleFillIcon} />
                  {t(`landing.comparison.${row}.us`)}
                </span>
              </td>
              <td>{t(`landing.comparison.${row}.them`)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className={site.note}>{t('landing.comparison.note')}</p>
    </Band>
  );
}
