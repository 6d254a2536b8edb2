import { useState, type ReactElement } from 'react';
import { mixedTotalsOf, outOf, type MarkedEssay } from '../../../../classroom/mark-totals';
import { Choice } from '../../../shared/design/Field';
import { Notice } from '../../../shared/design/Notice';
import { t } from '../../../shared/language/t';
import { scale } from '../../../shared/messages/scale';
import { TotalField, totalIn } from '../desk/TotalField';

const words = scale.totals;

interface Pooled {
  /** Undefined until the teacher has answered `question`. */
  essays: MarkedEssay[] | undefined;
  question?: ReactElement;
}

/** Marks out of 10 and out of 20 are put on one total, but only at the teacher's word. */
export function usePooled(essays: MarkedEssay[]): Pooled {
  const [typed, setTyped] = useState(new Map<string, string>());
  const [agreedTo, setAgreedTo] = useState('');
  const mixed = mixedTotalsOf(essays);
  if (!mixed) return { essays };

  const given = new Map(
    mixed.bare.flatMap(({ source, highest }) => {
      const total = totalIn(typed.get(source) ?? '');
      return total && Number.isInteger(total) && total >= highest ? [[source, total] as const] : [];
    }),
  );
  const totals = [...new Set([...mixed.stated, ...given.values()])].sort((a, b) => a - b);
  const total = Math.max(...totals);
  const isKnown = given.size === mixed.bare.length;
  const isAgreed = totals.length === 1 || agreedTo === totals.join();
  const question = (
    <>
      <Notice tone={isKnown && isAgreed ? 'info' : 'warning'} title={t(words.title)}>
        {t(words.text)}
      </Notice>
      {mixed.bare.map(({ source, lowest, highest }) => (
        <TotalField
          key={source}
          label={t(words.outOf, { source })}
          hint={t(words.range, { lowest, highest })}
          error={given.has(source) ? undefined : t(words.tooLow, { highest })}
          value={typed.get(source) ?? ''}
          onChange={(value) => setTyped(new Map(typed).set(source, value))}
        />
      ))}
      {isKnown && totals.length > 1 && (
        <Choice
          label={t(words.convert, { from: totals.slice(0, -1).join(', '), to: total })}
          checked={isAgreed}
          onChange={() => setAgreedTo(isAgreed ? '' : totals.join())}
        />
      )}
    </>
  );
  return { question, essays: isKnown && isAgreed ? outOf(total, essays, given) : undefined };
}
