import { LANGUAGES } from './language';
import { shownLanguage } from './store';

export function locale(): string {
  return LANGUAGES[shownLanguage()].locale;
}

export function oneDecimal(value: number): string {
  return value.toLocaleString(locale(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}

function timeAs(options: Intl.DateTimeFormatOptions): (time: number) => string {
  return (time) => new Date(time).toLocaleString(locale(), options);
}

export const formatTime = {
  day: timeAs({ day: 'numeric', month: 'short' }),
  shortDate: timeAs({ dateStyle: 'medium' }),
  date: timeAs({ dateStyle: 'long' }),
  moment: timeAs({ dateStyle: 'medium', timeStyle: 'short' }),
};
