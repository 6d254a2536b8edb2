import { useEffect, useState, type ReactElement } from 'react';
import { announce } from '../../../shared/design/Announcer';
import { classes } from '../../../shared/design/classes';
import { Icon } from '../../../shared/design/Icon';
import { t } from '../../../shared/language/t';
import { write } from '../../../shared/messages/write';

const words = write.exam;
const WARNING_MINUTES = [5, 1];
const TICK_MS = 250;

const secondsUntil = (time: number): number => Math.max(0, Math.ceil((time - Date.now()) / 1000));

/** Counts down to a fixed moment, so that a reload or a sleeping laptop gains no time. */
export function TimeLeft({ endsAt }: { endsAt: number }): ReactElement {
  const [seconds, setSeconds] = useState(() => secondsUntil(endsAt));
  const minutes = Math.ceil(seconds / 60);

  useEffect(() => {
    const timer = setInterval(() => setSeconds(secondsUntil(endsAt)), TICK_MS);
    return () => clearInterval(timer);
  }, [endsAt]);
  useEffect(() => {
    if (WARNING_MINUTES.includes(minutes)) announce(t(words.minutesLeft, { minutes }));
  }, [minutes]);

  return (
    <span
      className={classes('exam-clock badge', minutes <= 5 && 'warning')}
      role="timer"
      aria-label={t(words.timeLeft)}
    >
      <Icon name="clock" />
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}
