import type { FormEvent, ReactElement } from 'react';
import { countsAsWord, tokenise } from '../../../engine/text/tokens';
import { Button } from '../../shared/design/Button';
import { Choice, TextField } from '../../shared/design/Field';
import type { Message } from '../../shared/language/message';
import { t } from '../../shared/language/t';
import { settings } from '../../shared/messages/settings';
import { addOwnWord, changeSettings, useSettings } from '../../state/saved/profile';
import { Panel } from './Panel';

const words = settings.checking;

function Options(props: { name: 'variety' | 'theme'; labels: Record<string, Message> }): ReactElement[] {
  const current = useSettings()[props.name];
  return Object.entries(props.labels).map(([value, label]) => (
    <Choice
      key={value}
      type="radio"
      name={props.name}
      label={t(label)}
      checked={value === current}
      onChange={() => changeSettings({ [props.name]: value })}
    />
  ));
}

function addWords(event: FormEvent<HTMLFormElement>): void {
  event.preventDefault();
  const typed = String(new FormData(event.currentTarget).get('word'));
  for (const { text } of tokenise(typed).filter(countsAsWord)) addOwnWord(text);
  event.currentTarget.reset();
}

export function Preferences(): ReactElement {
  const { checkWhileTyping, ownWords } = useSettings();
  return (
    <>
      <Panel title={t(words.title)}>
        <Choice
          label={t(words.whileTyping)}
          hint={t(words.whileTypingHint)}
          checked={checkWhileTyping}
          onChange={({ target }) => changeSettings({ checkWhileTyping: target.checked })}
        />
        <fieldset>
          <legend>{t(words.variety)}</legend>
          <Options name="variety" labels={words.varieties} />
        </fieldset>
        <form className="row own-word-form" onSubmit={addWords}>
          <TextField
            name="word"
            label={t(words.ownWords)}
            hint={t(words.ownWordsHint)}
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            maxLength={2000}
          />
          <Button type="submit">{t(words.addWord)}</Button>
        </form>
        {ownWords.length > 0 && (
          <ul className="row plain-list own-words">
            {ownWords.map((word) => (
              <li key={word}>
                <Button
                  small
                  icon="close"
                  aria-label={t(words.removeWord, { word })}
                  onClick={() => changeSettings({ ownWords: ownWords.filter((other) => other !== word) })}
                >
                  {word}
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Panel>
      <Panel title={t(settings.appearance.title)}>
        <fieldset aria-label={t(settings.appearance.title)}>
          <Options name="theme" labels={settings.appearance.themes} />
        </fieldset>
      </Panel>
    </>
  );
}
