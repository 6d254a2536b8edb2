// What covers the tutor in each phase of a hand-in.
import { countWords } from '../../engine/text/tokens';
import { isBlank, isTimeUp, mayGoBack, mayHandInPart, mayOpen, type Phase, type State } from '../../lms/scorm/state';
import { BLANK, type Submission, type Version } from '../../lms/scorm/attempt';
import { copyFrom } from '../shared/design/copy';
import { download } from '../shared/design/download';
import { formatTime } from '../shared/language/format';
import type { Message } from '../shared/language/message';
import { t } from '../shared/language/t';
import { handIn } from '../shared/messages/hand-in';
import { launcher } from '../shared/messages/launcher';
import { whose } from '../shared/messages/whose';
import { button, element, heading, paragraph, row, type Child } from './elements';
import type { Scene } from './scene';
import { whoseText } from './whose';

const { actions } = launcher;

function verdictOf({ settings }: State, { verdict }: Submission): string {
  if (verdict === 'below-target' && !settings.showsLevel) return '';
  return t(launcher.verdicts[verdict], { target: settings.grading.target ?? '', words: settings.grading.minWords });
}

function textCard(label: string, { text, savedAt, isCut }: Version, action?: Child): HTMLElement {
  const about =
    savedAt > 0 &&
    element(
      'span',
      { class: 'muted small' },
      t(whose.about, { words: countWords(text), time: formatTime.moment(savedAt) }),
    );
  return element(
    'section',
    { class: 'card stack tight' },
    element('div', { class: 'row spread' }, element('div', {}, label && element('h2', {}, label), about), action),
    isCut && paragraph(t(launcher.choosing.cut), 'notice warning'),
    element('div', { class: 'learner-text', lang: 'en', dir: 'ltr', tabindex: '0' }, text),
  );
}

function choice({ state, dispatch }: Scene): Child[] {
  const { offers, settings, draft, mode } = state;
  const choose = (version: Version, label: string, look?: string): Child =>
    mayOpen(state, version) && button(label, () => dispatch({ type: 'choose', version }), look);
  const startsClock = mode === 'normal' && settings.minutes !== null && draft.endsAt === null;
  return [
    heading(t(launcher.choosing.title)),
    paragraph(t(offers.length > 1 ? launcher.choosing.several : launcher.choosing.earlier)),
    ...offers.map((offer) =>
      textCard('', offer, choose(offer, t(startsClock ? actions.chooseTimed : actions.choose), 'small primary')),
    ),
    !isTimeUp(state) && row(choose(BLANK, t(actions.startAgain))),
  ];
}

function finished({ state, dispatch }: Scene, phase: Extract<Phase, { name: 'finished' }>): Child[] {
  const { submission, draft, offers, mode, hasEnded } = state;
  const words = launcher.finished;
  const goOn = (version: Version, label = t(mode === 'review' ? actions.look : actions.choose)): Child =>
    mayOpen(state, version) && button(label, () => dispatch({ type: 'choose', version }), 'small');
  const text = submission?.text;
  const own = offers.filter((offer) => !state.strangers.includes(offer));
  const texts = phase.news === 'sent' ? [] : phase.news === 'outranked' ? [draft] : own;
  const others = texts.filter((other) => other.text !== text && !(other.isCut && text?.startsWith(other.text)));
  const labelOf = ({ savedAt }: Version): string =>
    t(savedAt === submission?.savedAt ? words.handedIn : submission?.savedAt === 0 ? words.unknown : words.other);
  const handedIn = text ? { ...BLANK, text, savedAt: submission.savedAt } : undefined;
  const isOtherScale = phase.news === 'outranked' && phase.candidate.modelsVersion !== submission?.modelsVersion;
  const score = submission?.score ?? null;
  const mayDoBetter = submission && submission.verdict !== 'full' && state.settings.minutes === null;
  return [
    heading(t(submission ? words.title : words.reviewTitle)),
    submission && paragraph(score === null ? t(words.noGrade) : t(words.grade, { score }), 'grade'),
    paragraph(t(words.news[phase.news])),
    isOtherScale && phase.candidate.modelsVersion !== null && paragraph(t(words.otherModels)),
    submission && submission.savedAt > 0 && paragraph(verdictOf(state, submission), 'muted'),
    mayDoBetter && (hasEnded || mode === 'review') && paragraph(t(words.newAttempt), 'muted'),
    submission && !text && paragraph(t(words.notHere), 'muted'),
    handedIn && textCard(t(words.handedIn), handedIn, goOn(handedIn)),
    ...others.map((other) => textCard(labelOf(other), other, goOn(other))),
    !handedIn && !others.some((other) => mayOpen(state, other)) && row(goOn(BLANK, t(actions.startAgain))),
  ];
}

/** Nothing covers the tutor while the learner writes. */
export function panelFor(scene: Scene): Child[] {
  const { state, dispatch, reopen, progress } = scene;
  const { phase, draft } = state;
  const go = (label: string, look = 'primary'): Child => button(label, () => dispatch({ type: 'hand-in' }), look);
  const back = (look?: string): Child =>
    mayGoBack(state) && button(t(actions.keepWriting), () => dispatch({ type: 'keep-writing' }), look);
  const again = (look?: string): Child => reopen && button(t(actions.reopen), reopen, look);
  const ask = ({ title, text }: { title: Message; text: Message }, ...buttons: Child[]): Child[] => [
    heading(t(title)),
    paragraph(t(text)),
    row(...buttons),
  ];
  if (state.standing === 'displaced') return ask(launcher.displaced, again('primary'));
  if (state.question)
    return ask(
      launcher.returning,
      again('primary'),
      button(t(actions.stay), () => dispatch({ type: 'stay' })),
    );
  switch (phase.name) {
    case 'writing':
      return [];
    case 'choosing':
      return state.isAnonymous ? whoseText(scene) : choice(scene);
    case 'ending':
      return ask(launcher.ending, go(t(actions.endTest)), back());
    case 'late': {
      const { title, unsent, empty } = launcher.late;
      if (isBlank(state)) return ask({ title, text: empty }, again());
      const isStale = state.standing === 'stale';
      const buttons = isStale ? [again('primary'), go(t(actions.handIn), '')] : [go(t(actions.handIn)), again()];
      return [...ask({ title, text: unsent }, ...buttons), textCard('', draft)];
    }
    case 'cut': {
      const { title, whole, answered } = launcher.cut;
      const text = state.submission ? answered : whole;
      return ask({ title, text }, back('primary'), mayHandInPart(state) && go(t(actions.handInAnyway), ''));
    }
    case 'checking':
      return [...ask(launcher.checking, progress), row(back())];
    case 'unchecked':
      return ask(
        launcher.unchecked,
        go(t(actions.tryAgain)),
        button(t(actions.handInUnchecked), () => dispatch({ type: 'hand-in-unchecked' })),
        back(),
      );
    case 'doubting': {
      const { score } = phase.candidate;
      const text = `${verdictOf(state, phase.candidate)} ${score === null ? t(launcher.noGrade) : t(launcher.doubting.grade, { score })}`;
      return [
        heading(t(launcher.doubting.title)),
        paragraph(text),
        row(back('primary'), go(t(actions.handInAnyway), '')),
      ];
    }
    case 'sending':
      return ask({ title: launcher.checking.title, text: launcher.sending }, progress);
    case 'refused': {
      const { title, retrying, goingBack } = launcher.refused;
      return [
        ...ask({ title, text: retrying }, go(t(actions.tryAgain)), back()),
        mayGoBack(state) && paragraph(t(goingBack), 'muted small'),
      ];
    }
    case 'finished':
      return finished(scene, phase);
  }
}

/** A sandbox that forbids downloads gives no sign of it, so copying is always offered too. */
export function savingPanel({ state, dispatch }: Scene, onClose: () => void): Child[] {
  const { text } = state.draft;
  const field = element(
    'textarea',
    { class: 'learner-text', lang: 'en', dir: 'ltr', readonly: '', rows: '5', 'aria-label': t(launcher.saving.field) },
    text,
  );
  const outcome = element('span', { role: 'status' });
  const clear = (): void => {
    dispatch({ type: 'clear' });
    location.reload();
  };
  return [
    heading(t(launcher.saving.title)),
    paragraph(t(launcher.saving.text)),
    field,
    row(
      button(t(actions.download), () => download(t(launcher.fileName), text, 'text/plain'), 'primary'),
      button(t(handIn.copy.action), () => (outcome.textContent = t(handIn.copy[copyFrom(field) ? 'done' : 'failed']))),
      button(t(actions.keepWriting), onClose),
      outcome,
    ),
    state.mode === 'unconnected' &&
      row(button(t(whose.clear.action), clear, 'danger'), paragraph(t(whose.clear.text), 'muted small')),
  ];
}
