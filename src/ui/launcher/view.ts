import { shallow } from 'zustand/vanilla/shallow';
import type { ScormSession } from '../../lms/scorm/session';
import { isIn, isTimeUp, mayGoBack, type Event } from '../../lms/scorm/state';
import { LANGUAGES } from '../shared/language/language';
import { languageStore, showLanguage } from '../shared/language/store';
import { t } from '../shared/language/t';
import { launcher } from '../shared/messages/launcher';
import { whose } from '../shared/messages/whose';
import { button, element, setText } from './elements';
import { panelFor, savingPanel } from './panels';

const { actions } = launcher;

/**
 * The framed tutor, a panel that can cover it, and a bar above both, since Moodle may show only the top of a package.
 * It has no React, to keep a thin package thin.
 */
export class LaunchView {
  readonly frame: HTMLIFrameElement;
  readonly progress = element('progress', { 'aria-label': t(launcher.checking.title) });
  isTutorMissing = false;
  visitor: string | undefined;

  readonly #panel = element('main', { class: 'panel' });
  readonly #status = element('p', { role: 'status' });
  readonly #alert = element('p', { role: 'alert' });
  readonly #bar = element('section', { class: 'bar', 'aria-label': t(launcher.bar) });
  readonly #others = button(t(actions.others), () => this.session.dispatch({ type: 'reconsider' }), 'small quiet');
  readonly #save = button(t(actions.save), () => (this.#isSaving = true), 'small');
  readonly #reopen = button(t(actions.reopen), () => this.reopen?.(), 'small');
  readonly #clear = button(t(whose.clear.action), () => (this.#isSaving = true), 'small');
  readonly #handIn = button(t(actions.handIn), () => this.#onHandIn(), 'small primary');
  /** A panel covers the tutor's own button for English. */
  readonly #english = button(LANGUAGES.en.name, () => void showLanguage('en'), 'small quiet');
  #isSaving = false;
  #wasEmpty = false;
  /** All that the panel's content depends on. */
  #drawn: unknown[] | undefined;

  constructor(
    private readonly session: ScormSession,
    address: string,
    private readonly reopen: (() => void) | undefined,
  ) {
    this.frame = element('iframe', { src: address, title: t(launcher.frame) });
    this.#english.lang = LANGUAGES.en.tag;
    this.#bar.append(
      element('div', {}, this.#alert, this.#status),
      this.#english,
      this.#others,
      this.#reopen,
      this.#save,
      this.#clear,
      this.#handIn,
    );
    document.body.append(this.#bar, element('div', { class: 'stage' }, this.frame, this.#panel));
  }

  /** Follows a change of language. */
  translate(): void {
    this.frame.title = t(launcher.frame);
    this.progress.setAttribute('aria-label', t(launcher.checking.title));
    this.#bar.setAttribute('aria-label', t(launcher.bar));
    setText(this.#others, t(actions.others));
    setText(this.#reopen, t(actions.reopen));
    setText(this.#save, t(actions.save));
    setText(this.#clear, t(whose.clear.action));
    setText(this.#handIn, t(actions.handIn));
    this.#drawn = undefined;
    this.show();
  }

  show(): void {
    const { state } = this.session;
    const { mode, problems, phase, draft, offers, isAnonymous, standing } = state;
    const isAsking = standing === 'displaced' || state.question !== null;
    const isWriting = phase.name === 'writing' && !isAsking && !this.#isSaving;
    const alerts = [
      this.isTutorMissing && ('no-tutor' as const),
      mode === 'unconnected' && mode,
      isWriting && draft.isCut && ('was-cut' as const),
      ...problems,
    ].flatMap((problem) => (problem ? t(launcher.problems[problem]) : []));
    const mayBeLost = alerts.length > 0 || isAsking || isIn(state, 'refused', 'unchecked', 'late', 'finished');
    const mayChoose = isWriting || (phase.name === 'late' && !isAsking);
    const hasText = draft.text !== '' && phase.name !== 'choosing' && !this.#isSaving;
    setText(this.#alert, alerts.join(' '));
    setText(this.#status, isWriting || mode === 'review' ? this.#news() : '');
    this.#handIn.hidden = !isWriting || mode !== 'normal';
    this.#others.hidden = !mayChoose || isAnonymous || offers.length < 2;
    this.#save.hidden = !hasText || !mayBeLost;
    this.#reopen.hidden = mode !== 'unconnected' || !this.reopen;
    this.#clear.hidden = !hasText || mode !== 'unconnected';
    this.#english.hidden = isWriting || languageStore.getState().chosen === 'en';
    this.#bar.classList.toggle('has-alert', alerts.length > 0);
    this.#bar.hidden =
      this.#english.hidden &&
      this.#others.hidden &&
      this.#save.hidden &&
      this.#handIn.hidden &&
      !this.#alert.textContent &&
      !this.#status.textContent;
    this.#drawPanel(!isWriting);
  }

  #drawPanel(isShown: boolean): void {
    const { session, progress, reopen, visitor } = this;
    const { state } = session;
    const { phase, question, standing } = state;
    const wanted = isShown
      ? [
          this.#isSaving,
          phase,
          question,
          standing === 'displaced',
          mayGoBack(state),
          isTimeUp(state),
          phase.name === 'late' && standing,
        ]
      : [];
    this.#panel.hidden = !isShown;
    // The tutor stays loaded under a panel, since it does the checking.
    this.frame.classList.toggle('is-covered', isShown);
    if (shallow(wanted, this.#drawn)) return;
    this.#drawn = wanted;
    const scene = { state, progress, reopen, visitor, dispatch: (event: Event) => session.dispatch(event) };
    const content = this.#isSaving ? savingPanel(scene, () => (this.#isSaving = false)) : panelFor(scene);
    this.#panel.replaceChildren(element('div', { class: 'stack' }, ...content));
    (this.#panel.querySelector('h1') ?? this.frame).focus({ preventScroll: true });
  }

  #news(): string {
    const { mode, settings, submission, draft } = this.session.state;
    const { target, minWords } = settings.grading;
    if (mode !== 'normal') return mode === 'review' ? t(launcher.status.review) : '';
    if (this.#wasEmpty && draft.text.trim() === '') return t(launcher.status.empty);
    if (submission?.score) return t(launcher.status.earlier, { score: submission.score });
    return target
      ? t(launcher.status.level, { target, words: minWords })
      : t(launcher.status.completion, { words: minWords });
  }

  #onHandIn(): void {
    this.session.dispatch({ type: 'hand-in' });
    this.#wasEmpty = this.session.state.phase.name === 'writing';
  }
}
