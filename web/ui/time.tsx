import { RelativeTime } from '@primer/react';
import { Trans } from 'react-i18next';

export function TimeAgo({ time }: { time: string }) {
  // Always in the past, even if this computer's clock is behind the server's.
  return <RelativeTime datetime={time} tense="past" threshold="P100Y" />;
}

export function Dated({ event, time }: { event: 'created' | 'first_found'; time: string }) {
  return (
    <span>
      <Trans i18nKey={`time.${event}`} components={{ time: <TimeAgo time={time} /> }} />
    </span>
  );
}
