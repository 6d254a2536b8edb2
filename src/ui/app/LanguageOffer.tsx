import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { browserNotes, tabNotes } from '../../storage/notes';
import { Button } from '../shared/design/Button';
import { Notice } from '../shared/design/Notice';
import { LANGUAGES, preferredLanguage, type Language } from '../shared/language/language';
import { chooseLanguage, languageStore, rememberedLanguage } from '../shared/language/store';
import { t } from '../shared/language/t';
import { language as words } from '../shared/messages/language';

const NOTE = 'language-offered';

/** An offer that gets no answer lasts as long as its tab, and is not made again. */
const isDue = (): boolean => !rememberedLanguage() && (!browserNotes.get(NOTE) || tabNotes.get(NOTE) !== null);

/** Offers the browser's language, in that language, since the learner may not be able to read the page. */
export function LanguageOffer(): ReactElement | null {
  const { chosen, isEnglishOnly } = useStore(languageStore);
  const [isOpen, setOpen] = useState(isDue);
  const [hasFailed, setFailed] = useState(false);
  const offered = preferredLanguage(navigator.languages);
  if (isOpen && chosen !== 'en') setOpen(false);
  const isShown = isOpen && offered !== undefined && !isEnglishOnly;
  useEffect(() => {
    if (isShown) for (const notes of [browserNotes, tabNotes]) notes.set(NOTE, 'yes');
  }, [isShown]);
  if (!isShown) return null;

  async function choose(language: Language): Promise<void> {
    const isLoaded = await chooseLanguage(language);
    setFailed(!isLoaded);
    setOpen(!isLoaded);
  }
  const language: { name: string; tag: string; dir: string; offer?: string } = LANGUAGES[offered];
  return (
    <div lang={language.tag} dir={language.dir}>
      <Notice
        actions={
          <>
            <Button small variant="primary" icon="globe" onClick={() => void choose(offered)}>
              {language.name}
            </Button>
            <Button small lang="en" onClick={() => void choose('en')}>
              {LANGUAGES.en.name}
            </Button>
          </>
        }
      >
        <p>{language.offer}</p>
        {hasFailed && (
          <p lang="en" dir="ltr" role="alert">
            {t(words.failed)}
          </p>
        )}
      </Notice>
    </div>
  );
}
