import { Button, Dialog } from '@primer/react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useAction } from '../api/use-action.ts';
import { BusyButton, Fields, TextField } from '../ui/fields.tsx';
import { Muted, Section } from '../ui/page.tsx';
import { Refusal } from '../ui/states.tsx';
import styles from './teams.module.css';

export function DangerZone({ children }: { children: ReactNode }) {
  const { t } = useTranslation();
  return (
    <Section title={t('teams.danger.title')}>
      <div className={styles.danger}>{children}</div>
    </Section>
  );
}

export function DangerRow({ title, text, children }: { title: string; text: string; children: ReactNode }) {
  return (
    <div className={styles.dangerRow}>
      <div>
        <strong>{title}</strong>
        <Muted>{text}</Muted>
      </div>
      {children}
    </div>
  );
}

interface DeletionProps {
  label: string;
  /** What must be typed to go on. */
  name: string;
  consequences: string[];
  isBlocked?: boolean;
  onDelete: () => Promise<unknown>;
  children?: ReactNode;
}

function DeletionForm({ label, name, consequences, isBlocked, onDelete, children }: DeletionProps) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const remove = useAction(onDelete);
  return (
    <form onSubmit={remove.submit}>
      <Fields>
        {children}
        <ul className={styles.points}>
          {consequences.map((text) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
        <TextField label={t('teams.danger.type', { name })} value={typed} onChange={setTyped} />
        <Refusal title={t('form.failed')} cause={remove.failure} />
        <BusyButton
          block
          type="submit"
          variant="danger"
          disabled={isBlocked || typed.trim() !== name.trim()}
          isBusy={remove.isRunning}
        >
          {label}
        </BusyButton>
      </Fields>
    </form>
  );
}

export function DeletionButton(props: DeletionProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="danger" onClick={() => setOpen(true)}>
        {props.label}
      </Button>
      {isOpen && (
        <Dialog title={props.label} width="large" onClose={() => setOpen(false)}>
          <DeletionForm {...props} />
        </Dialog>
      )}
    </>
  );
}
