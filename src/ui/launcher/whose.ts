// The choice of a text where the platform names nobody, so that the last text in this tab may be another pupil's.
import { countWords } from '../../engine/text/tokens';
import { BLANK, type Version } from '../../lms/scorm/attempt';
import { mayOpen } from '../../lms/scorm/state';
import { knownByWords } from '../../storage/own-words';
import { formatTime } from '../shared/language/format';
import { t } from '../shared/language/t';
import { embed } from '../shared/messages/embed';
import { whose } from '../shared/messages/whose';
import { button, element, heading, paragraph, row, type Child } from './elements';
import type { Scene } from './scene';

const words = embed.earlier;

function offerRow({ dispatch }: Scene, version: Version): HTMLElement {
  const about = t(whose.about, { words: countWords(version.text), time: formatTime.moment(version.savedAt) });
  const open = button(t(whose.mine), () => dispatch({ type: 'choose', version }));
  return element('div', { class: 'row spread' }, element('span', {}, about), open);
}

/** It is no form, since a sandbox may bar those, and the browser must not offer the words to the next pupil. */
function wordsQuestion(scene: Scene, closed: Version[]): HTMLElement {
  const field = element('input', {
    id: 'own-words',
    type: 'text',
    lang: 'en',
    dir: 'ltr',
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
    'aria-describedby': 'own-words-hint',
  });
  const error = element('p', { class: 'field-error small', role: 'alert' });
  const question = element(
    'div',
    { class: 'card stack tight' },
    element(
      'div',
      { class: 'field' },
      element('label', { for: field.id }, t(words.words)),
      field,
      element('p', { id: 'own-words-hint', class: 'muted small' }, t(words.wordsHint)),
      error,
    ),
    row(button(t(words.open), find)),
  );
  function find(): void {
    const onScreen = scene.state.settings.wording;
    const [version, ...more] = knownByWords(closed, field.value, ({ text }) => ({ text, onScreen }));
    if (!version) error.textContent = t(words.wrongWords);
    else if (more.length === 0) scene.dispatch({ type: 'choose', version });
    else question.replaceChildren(...[version, ...more].map((each) => offerRow(scene, each)));
  }
  field.onkeydown = ({ key, isComposing }) => void (key === 'Enter' && !isComposing && find());
  return question;
}

export function whoseText(scene: Scene): Child[] {
  const { state, dispatch, visitor } = scene;
  const offers = state.offers.filter((offer) => mayOpen(state, offer));
  const closed = offers.filter((offer) => state.strangers.includes(offer) && offer.by !== visitor);
  return [
    heading(t(whose.title)),
    paragraph(t(whose.lead)),
    mayOpen(state, BLANK) &&
      row(button(t(whose.notMine), () => dispatch({ type: 'choose', version: BLANK }), 'primary')),
    ...offers.filter((offer) => !closed.includes(offer)).map((offer) => offerRow(scene, offer)),
    closed.length > 0 && wordsQuestion(scene, closed),
  ];
}
