import type { Icon } from '@primer/octicons-react';
import type { ReactNode } from 'react';
import type { ContactMessage, Registration } from '../../src/contract/index.ts';
import { reveal } from '../code/reveal.ts';
import { Row } from '../ui/list.tsx';
import { TimeAgo } from '../ui/time.tsx';
import { Tone } from '../ui/tone.tsx';

type Sender = Registration | ContactMessage;

export const nameOf = ({ first_name, last_name }: Sender) => reveal(`${first_name} ${last_name}`);

/** Someone who filled in a public form. */
export function SenderRow({ sender, icon, children }: { sender: Sender; icon: Icon; children: ReactNode }) {
  const details = (
    <>
      <span>{sender.email}</span>
      {sender.company && <span>{reveal(sender.company)}</span>}
      <TimeAgo time={sender.created_at} />
    </>
  );
  return (
    <Row
      icon={<Tone tone="muted" icon={icon} />}
      title={<strong>{nameOf(sender)}</strong>}
      details={details}
      trailing={children}
    />
  );
}
