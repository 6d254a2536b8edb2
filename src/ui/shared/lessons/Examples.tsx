import './examples.css';
import type { ReactElement } from 'react';
import type { Example as Pair } from '../../../engine/teaching/exercises';
import { Icon } from '../design/Icon';
import { differenceOf } from '../editor/difference';
import { t } from '../language/t';
import { hints } from '../messages/hints';

function Lines({ wrong, right }: Pair): ReactElement {
  const { start, endBefore, endAfter } = differenceOf(wrong, right);
  const line = (verdict: 'wrong' | 'right', text: string, end: number): ReactElement => (
    <p className={`example-${verdict}`} dir="ltr">
      <Icon name={verdict === 'right' ? 'check' : 'close'} />
      <span>
        <span className="visually-hidden">{t(hints.example[verdict])}: </span>
        <span lang="en" dir="ltr">
          {text.slice(0, start)}
          <b>{text.slice(start, end)}</b>
          {text.slice(end)}
        </span>
      </span>
    </p>
  );
  return (
    <>
      {line('wrong', wrong, endBefore)}
      {line('right', right, endAfter)}
    </>
  );
}

/** Wrong and right sentences, with the words that differ in bold. */
export function Examples({ examples }: { examples: Pair[] }): ReactElement {
  return (
    <div className="example">
      <p className="eyebrow">{t(hints.example.title)}</p>
      {examples.map((example) => (
        <Lines key={example.wrong} {...example} />
      ))}
    </div>
  );
}
