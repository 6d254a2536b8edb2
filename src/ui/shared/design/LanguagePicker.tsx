import './language.css';
import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from './Button';
import { Dialog } from './Dialog';
import { Notice } from './Notice';
import { t } from '../language/t';
import { language as words } from '../messages/language';
import { LANGUAGE_CODES, LANGUAGES, type Language } from '../language/language';
import { chooseLanguage, languageStore } from '../language/store';
import { useLanguage } from '../language/useLanguage';

/** It stays open after a choice, so that the learner reads in their own language who wrote the translation. */
function LanguageDialog({ onClose }: { onClose(): void }): ReactElement {
  const current = useLanguage();
  const [hasFailed, setFailed] = useState(false);
  const choose = async (language: Language): Promise<void> => setFailed(!(await chooseLanguage(language)));
  return (
    <Dialog title={t(words.title)} onClose={onClose}>
      <div className="language-choices">
        {LANGUAGE_CODES.map((language) => (
          <Button
            key={language}
            lang={LANGUAGES[language].tag}
            variant={language === current ? 'primary' : undefined}
            aria-pressed={language === current}
            onClick={() => void choose(language)}
          >
            {LANGUAGES[language].name}
          </Button>
        ))}
      </div>
      {hasFailed && (
        <div role="alert">
          <Notice tone="warning">{t(words.failed)}</Notice>
        </div>
      )}
      <p className="small">{t(words.about)}</p>
      <p className="muted small">{t(words.origin)}</p>
    </Dialog>
  );
}

/** A globe that opens the list, and a switch between English and the learner's own language. */
export function LanguagePicker(): ReactElement | null {
  const { chosen, own, isEnglishOnly } = useStore(languageStore);
  const [isOpen, setOpen] = useState(false);
  const other = chosen === 'en' ? own : 'en';
  if (isEnglishOnly) return null;
  return (
    <div className="language-picker no-print">
      {other && (
        <Button small variant="quiet" lang={LANGUAGES[other].tag} onClick={() => void chooseLanguage(other)}>
          {LANGUAGES[other].name}
        </Button>
      )}
      <Button small variant="quiet" icon="globe" aria-label={t(words.title)} onClick={() => setOpen(true)}>
        {!other && <span className="language-label">{t(words.title)}</span>}
      </Button>
      {isOpen && <LanguageDialog onClose={() => setOpen(false)} />}
    </div>
  );
}
