import { useTranslation } from 'react-i18next';
import { type FindingTrends, type Severity, severitySchema } from '../../../src/contract/index.ts';
import { formatDay } from '../dates.ts';
import styles from './charts.module.css';

type Day = FindingTrends['open'][number];

const WORST_FIRST = severitySchema.options.toReversed();
const sum = ({ counts }: Day, levels: Severity[] = WORST_FIRST) =>
  levels.reduce((all, level) => all + counts[level], 0);

/** The area between two stacks, in units of one day and one finding. */
function band(days: Day[], top: number, below: Severity[], level: Severity): string {
  const edge = (levels: Severity[]) =>
    days.flatMap((day, x) => [x, x + 1].map((end) => `${end},${top - sum(day, levels)}`));
  return [...edge([...below, level]), ...edge(below).reverse()].join(' ');
}

/** The picture is for the eye. The table after it gives a screen reader each day on which a count changed. */
export function OpenChart({ days }: { days: Day[] }) {
  const { t, i18n } = useTranslation();
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return null;
  const top = Math.max(1, ...days.map((day) => sum(day)));
  const dateOf = ({ day }: Day) => formatDay(day, i18n.language);
  const turns = days.filter(({ counts }, x) =>
    WORST_FIRST.some((level) => counts[level] !== days[x - 1]?.counts[level]),
  );
  const describe = (day: Day) =>
    [dateOf(day), ...WORST_FIRST.map((level) => t(`severity_count.${level}`, { count: day.counts[level] }))].join(
      ' · ',
    );

  return (
    <>
      <div className={styles.plot} aria-hidden>
        <div className={styles.heights}>
          <span>{top.toLocaleString(i18n.language)}</span>
          <span>0</span>
        </div>
        <svg viewBox={`0 0 ${days.length} ${top}`} preserveAspectRatio="none" aria-hidden="true">
          {WORST_FIRST.map((level, index) => (
            <polygon
              key={level}
              className={`${styles.band} ${styles[level]}`}
              vectorEffect="non-scaling-stroke"
              points={band(days, top, WORST_FIRST.slice(0, index), level)}
            />
          ))}
          {days.map((day, x) => (
            <rect key={day.day} className={styles.day} x={x} width={1} height={top}>
              <title>{describe(day)}</title>
            </rect>
          ))}
        </svg>
        <div className={styles.days}>
          <span>{dateOf(first)}</span>
          <span>{dateOf(last)}</span>
        </div>
      </div>
      <p className={styles.legend}>
        {WORST_FIRST.filter((level) => days.some(({ counts }) => counts[level] > 0)).map((level) => (
          <span key={level}>
            <span className={`${styles.swatch} ${styles[level]}`} />
            {t(`severity_count.${level}`, { count: last.counts[level] })}
          </span>
        ))}
      </p>
      <div className="visually-hidden">
        <table aria-label={t('triage.trends.open')}>
          <thead>
            <tr>
              <th scope="col">{t('triage.trends.day')}</th>
              {WORST_FIRST.map((level) => (
                <th key={level} scope="col">
                  {t(`severity.${level}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {turns.map((day) => (
              <tr key={day.day}>
                <th scope="row">{dateOf(day)}</th>
                {WORST_FIRST.map((level) => (
                  <td key={level}>{day.counts[level]}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
