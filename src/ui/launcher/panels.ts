// What covers the tutor in each phase of a hand-in.
import { countWords } from '../../engine/text/tokens';
import {
  isBlank,
  isTimeUp,
  mayGoBack,
  mayHandInPart,
  mayOpen,
  type Event,
  type Phase,
  type State,
} from '../../lms/scorm/state';
import { BLANK, type Submission, type Version } from '../../lms/scorm/work';
import { copyFrom } from '../shared/design/copy';
import { download } from '../shared/design/download';
import { handIn } from '../shared/messages/hand-in';
import { launcher } from '../shared/messages/launcher';
import { whose } from '../shared/messages/whose';
import { button, element, heading, paragraph, row, type Child } from './elements';

const { actions } = launcher;

export interface Scene {
  state: State;
  dispatch(event: Event): void;
  /** Absent where there is no platform. */
  reopen?: () => void;
  progress: HTMLProgressElement;
}

function verdictOf({ settings }: State, { verdict }: Submission): string {
  if (verdict === 'below-target')
    return settings.showsLevel ? launcher.verdicts[verdict](settings.grading.target ?? '') : '';
  return verdict === 'too-short' ? launcher.verdicts[verdict](settings.grading.minWords) : launcher.verdicts[verdict];
}

function textCard(label: string, { text, savedAt, isCut }: Version, action?: Child): HTMLElement {
  const about = savedAt > 0 && element('span', { class: 'muted small' }, whose.about(countWords(text), savedAt));
  return element(
    'section',
    { class: 'card stack tight' },
    element('div', { class: 'row spread' }, element('div', {}, label && element('h2', {}, label), about), action),
    isCut && paragraph(launcher.choosing.cut, 'notice warning'),
    element('div', { class: 'learner-text', lang: 'en', dir: 'ltr', tabindex: '0' }, text),
  );
}

function choice({ state, dispatch }: Scene): Child[] {
  const { offers, settings, draft, mode } = state;
  const choose = (version: Version, label: string, look?: string): Child =>
    mayOpen(state, version) && button(label, () => dispatch({ type: 'choose', version }), look);
  if (state.isAnonymous) {
    const about = ({ text, savedAt }: Version): Child => element('span', {}, whose.about(countWords(text), savedAt));
    return [
      heading(whose.title),
      paragraph(whose.lead),
      row(choose(BLANK, whose.notMine, 'primary')),
      ...offers.map((offer) => element('div', { class: 'row spread' }, about(offer), choose(offer, whose.mine))),
    ];
  }
  const startsClock = mode === 'normal' && settings.minutes !== null && draft.endsAt === null;
  return [
    heading(launcher.choosing.title),
    paragraph(offers.length > 1 ? launcher.choosing.several : launcher.choosing.earlier),
    ...offers.map((offer) =>
      textCard('', offer, choose(offer, startsClock ? actions.chooseTimed : actions.choose, 'small primary')),
    ),
    !isTimeUp(state) && row(choose(BLANK, actions.startAgain)),
  ];
}

function finished({ state, dispatch }: Scene, phase: Extract<Phase, { name: 'finished' }>): Child[] {
  const { submission, draft, offers, mode, hasEnded } = state;
  const words = launcher.finished;
  const goOn = (version: Version, label = mode === 'review' ? actions.look : actions.choose): Child =>
    mayOpen(state, version) && button(label, () => dispatch({ type: 'choose', version }), 'small');
  const text = submission?.text;
  const texts = phase.news === 'sent' ? [] : phase.news === 'outranked' ? [draft] : offers;
  const others = texts.filter((other) => other.text !== text && !(other.isCut && text?.startsWith(other.text)));
  const labelOf = ({ savedAt }: Version): string =>
    savedAt === submission?.savedAt ? words.handedIn : submission?.savedAt === 0 ? words.unknown : words.other;
  const handedIn = text ? { ...BLANK, text, savedAt: submission.savedAt } : undefined;
  const isOtherScale = phase.news === 'outranked' && phase.candidate.modelsVersion !== submission?.modelsVersion;
  const score = submission?.score ?? null;
  const mayDoBetter = submission && submission.verdict !== 'full' && state.settings.minutes === null;
  return [
    heading(submission ? words.title : words.reviewTitle),
    submission && paragraph(score === null ? words.noGrade : words.grade(score), 'grade'),
    paragraph(words.news[phase.news]),
    isOtherScale && phase.candidate.modelsVersion !== null && paragraph(words.otherModels),
    submission && submission.savedAt > 0 && paragraph(verdictOf(state, submission), 'muted'),
    mayDoBetter && (hasEnded || mode === 'review') && paragraph(words.newAttempt, 'muted'),
    submission && !text && paragraph(words.notHere, 'muted'),
    handedIn && textCard(words.handedIn, handedIn, goOn(handedIn)),
    ...others.map((other) => textCard(labelOf(other), other, goOn(other))),
    !handedIn && !others.some((other) => mayOpen(state, other)) && row(goOn(BLANK, actions.startAgain)),
  ];
}

/** Nothing covers the tutor while the learner writes. */
export function panelFor(scene: Scene): Child[] {
  const { state, dispatch, reopen, progress } = scene;
  const { phase, draft } = state;
  const go = (label: string, look = 'primary'): Child => button(label, () => dispatch({ type: 'hand-in' }), look);
  const back = (look?: string): Child =>
    mayGoBack(state) && button(actions.keepWriting, () => dispatch({ type: 'keep-writing' }), look);
  const again = (look?: string): Child => reopen && button(actions.reopen, reopen, look);
  const ask = ({ title, text }: { title: string; text: string }, ...buttons: Child[]): Child[] => [
    heading(title),
    paragraph(text),
    row(...buttons),
  ];
  if (state.standing === 'displaced') return ask(launcher.displaced, again('primary'));
  if (state.question)
    return ask(
      launcher.returning,
      again('primary'),
      button(actions.stay, () => dispatch({ type: 'stay' })),
    );
  switch (phase.name) {
    case 'writing':
      return [];
    case 'choosing':
      return choice(scene);
    case 'ending':
      return ask(launcher.ending, go(actions.endTest), back());
    case 'late': {
      const { title, unsent, empty } = launcher.late;
      if (isBlank(state)) return ask({ title, text: empty }, again());
      const isStale = state.standing === 'stale';
      const buttons = isStale ? [again('primary'), go(actions.handIn, '')] : [go(actions.handIn), again()];
      return [...ask({ title, text: unsent }, ...buttons), textCard('', draft)];
    }
    case 'cut': {
      const { title, whole, answered } = launcher.cut;
      const text = state.submission ? answered : whole;
      return ask({ title, text }, back('primary'), mayHandInPart(state) && go(actions.handInAnyway, ''));
    }
    case 'checking':
      return [...ask(launcher.checking, progress), row(back())];
    case 'unchecked':
      return ask(
        launcher.unchecked,
        go(actions.tryAgain),
        button(actions.handInUnchecked, () => dispatch({ type: 'hand-in-unchecked' })),
        back(),
      );
    case 'doubting': {
      const { score } = phase.candidate;
      const text = `${verdictOf(state, phase.candidate)} ${score === null ? launcher.noGrade : launcher.doubting.grade(score)}`;
      return ask({ title: launcher.doubting.title, text }, back('primary'), go(actions.handInAnyway, ''));
    }
    case 'sending':
      return ask({ title: launcher.checking.title, text: launcher.sending }, progress);
    case 'refused': {
      const { title, retrying, goingBack } = launcher.refused;
      return [
        ...ask({ title, text: retrying }, go(actions.tryAgain), back()),
        mayGoBack(state) && paragraph(goingBack, 'muted small'),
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
    { class: 'learner-text', lang: 'en', dir: 'ltr', readonly: '', rows: '5', 'aria-label': launcher.saving.field },
    text,
  );
  const outcome = element('span', { role: 'status' });
  const clear = (): void => {
    dispatch({ type: 'clear' });
    location.reload();
  };
  return [
    heading(launcher.saving.title),
    paragraph(launcher.saving.text),
    field,
    row(
      button(actions.download, () => download(launcher.fileName, text, 'text/plain'), 'primary'),
      button(handIn.copy.action, () => (outcome.textContent = handIn.copy[copyFrom(field) ? 'done' : 'failed'])),
      button(actions.keepWriting, onClose),
      outcome,
    ),
    state.mode === 'unconnected' &&
      row(button(whose.clear.action, clear, 'danger'), paragraph(whose.clear.text, 'muted small')),
  ];
}
