import { useTranslation } from 'react-i18next';
import type { Scan } from '../../src/contract/index.ts';
import { reveal } from '../code/reveal.ts';

export function ChangeName({ change }: { change: NonNullable<Scan['change']> }) {
  const { t } = useTranslation();
  const branch = reveal(change.base_branch);
  const number = change.pull_request;
  return (
    <span>{number === null ? t('check.merge_group', { branch }) : t('check.pull_request', { number, branch })}</span>
  );
}
