import { useState, type ReactElement } from 'react';
import { countWords } from '../../../engine/text/tokens';
import { locks, type Writing } from '../../../storage/records';
import { Button } from '../../shared/design/Button';
import { Dialog } from '../../shared/design/Dialog';
import { formatTime } from '../../shared/language/format';
import { t } from '../../shared/language/t';
import { embed } from '../../shared/messages/embed';
import { whose } from '../../shared/messages/whose';
import { database, useRecords } from '../../state/saved/database';
import { isLocked, openedBySecret, openedByWords, takeOver, textOf } from './earlier-texts';
import { PrivateField, SecretFields, type Secret } from './SecretFields';
import type { Place } from '../../state/saved/visit';

const words = embed.earlier;
const MAX_WORDS_LENGTH = 2000;

interface OpenEarlierProps {
  place: Place;
  texts: Writing[];
  onOpen(visit: { owner: string; id: string }): void;
  onClose(): void;
}

/** It shows nothing of any text, not even its length, until the learner has shown that it is theirs. */
export default function OpenEarlierDialog({ place, texts, onOpen, onClose }: OpenEarlierProps): ReactElement | null {
  const all = useRecords(locks);
  const [hasNoSecret, setNoSecret] = useState(false);
  const [secret, setSecret] = useState<Secret>({ name: '', word: '' });
  const [typed, setTyped] = useState('');
  const [found, setFound] = useState<Writing[]>();
  if (!all) return null;

  const locked = texts.filter((text) => isLocked(text, all)).length;
  const isBySecret = locked > 0 && !hasNoSecret;
  const isRefused = found?.length === 0;

  async function open(writing: Writing): Promise<void> {
    onOpen({ owner: await takeOver(database, place, writing), id: writing.id });
    onClose();
  }

  const find = (): void => {
    const own = isBySecret ? openedBySecret(texts, all, secret.name, secret.word) : openedByWords(texts, all, typed);
    if (own[0] && own.length === 1) void open(own[0]);
    else setFound(own.toSorted((a, b) => b.updatedAt - a.updatedAt));
  };

  function switchWay(): void {
    setNoSecret(!hasNoSecret);
    setFound(undefined);
  }

  return (
    <Dialog title={t(words.open)} onClose={onClose}>
      {found?.length ? (
        <ul className="stack tight plain-list">
          {found.map((writing) => (
            <li key={writing.id} className="row spread">
              <span id={writing.id}>
                {t(whose.about, { words: countWords(textOf(writing)), time: formatTime.moment(writing.updatedAt) })}
              </span>
              <Button aria-describedby={writing.id} onClick={() => void open(writing)}>
                {t(words.action)}
              </Button>
            </li>
          ))}
        </ul>
      ) : (
        <>
          {isBySecret ? (
            <SecretFields
              secret={secret}
              errors={isRefused ? { word: t(words.wrongSecret) } : {}}
              onChange={setSecret}
              onEnter={find}
            />
          ) : (
            <PrivateField
              label={t(words.words)}
              hint={t(words.wordsHint)}
              error={isRefused ? t(words.wrongWords) : undefined}
              lang="en"
              dir="ltr"
              maxLength={MAX_WORDS_LENGTH}
              value={typed}
              onChange={setTyped}
              onEnter={find}
            />
          )}
          <div className="row spread">
            <Button variant="primary" onClick={find}>
              {t(words.action)}
            </Button>
            {locked > 0 && locked < texts.length && (
              <Button variant="quiet" onClick={switchWay}>
                {t(isBySecret ? words.noSecret : words.hasSecret)}
              </Button>
            )}
          </div>
        </>
      )}
    </Dialog>
  );
}
