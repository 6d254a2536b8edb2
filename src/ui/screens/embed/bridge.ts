// The host's subscription to a document.
import { shallow } from 'zustand/shallow';
import type { Assessment } from '../../../engine/assessment';
import { levelOf } from '../../../engine/scales';
import type { FrameText, FrameMessage, FrameResult } from '../../../lms/messages';
import { helpOf, type DocumentState } from '../../state/document/state';
import type { DocumentStore } from '../../state/document/store';
import { endExam, setClock, showText } from '../../state/document/transitions';
import { inputFor } from '../../state/engine/input';
import { useEngine, withEngine } from '../../state/engine/store';

const draftOf = ({ text, examEndsAt }: DocumentState): FrameText => ({ text, endsAt: examEndsAt });
/** Where there was a time limit, what counts is the text as it stood at the end. */
const answerOf = ({ text, examEnd }: DocumentState): string => examEnd?.text ?? text;

export class Bridge {
  #isRestoring = false;

  constructor(
    private readonly document: DocumentStore,
    private readonly tell: (message: FrameMessage) => void,
  ) {}

  /** Goes on until the function that it gives is called. */
  start(): () => void {
    const { document, tell } = this;
    const stops = [
      // The host hears only of changes, so that a frame which has just opened cannot blank the host's draft.
      document.subscribe(
        draftOf,
        (draft) => this.#isRestoring || tell({ type: 'draft', taskId: this.#taskId, ...draft }),
        {
          equalityFn: shallow,
        },
      ),
      document.subscribe(
        ({ checked }) => checked,
        (checked) => checked && tell({ type: 'result', ...this.#resultOf(checked.text, checked.assessment) }),
      ),
      document.subscribe(
        ({ examEnd }) => examEnd?.at,
        (at) => at && helpOf(document.getState()) === 'none' && void this.sendUnseen(),
      ),
    ];
    return () => stops.forEach((stop) => stop());
  }

  restore({ text, endsAt }: FrameText): void {
    this.#isRestoring = true;
    this.document.act(showText, text);
    this.document.act(setClock, endsAt);
    if (answerOf(this.document.getState()) !== text) this.document.set({ examEnd: null });
    this.#isRestoring = false;
  }

  /** With no feedback there is no Check button, but the host still needs a result. Gives the text that it sent. */
  async sendUnseen(): Promise<string | undefined> {
    // The workspace shows an engine's failure.
    const result = await this.#assess().catch(() => undefined);
    if (result) this.tell({ type: 'result', ...result });
    return result?.text;
  }

  /** Ends a running test, waits for the engine, and answers with the text that is then on the screen. */
  async handIn(): Promise<void> {
    this.document.act(endExam, Date.now());
    const stop = useEngine.subscribe(({ progress }) => this.tell({ type: 'progress', share: progress }));
    try {
      this.tell({ type: 'hand-in', ...(await this.#assess()) });
    } catch {
      this.tell({ type: 'error', message: 'hand-in: the models did not load, or the engine stopped' });
    } finally {
      stop();
    }
  }

  get #taskId(): string | null {
    return this.document.getState().task?.id ?? null;
  }

  async #assess(): Promise<FrameResult> {
    const state = this.document.getState();
    const text = answerOf(state);
    const assessment = await withEngine((engine) => engine.assess(inputFor(text, state.task, state.settings)));
    return answerOf(this.document.getState()) === text ? this.#resultOf(text, assessment) : this.#assess();
  }

  #resultOf(text: string, { wordCount, scores, relevance, flags, modelsVersion }: Assessment): FrameResult {
    const level = scores && levelOf(scores.cefr);
    return { taskId: this.#taskId, text, wordCount, level, scores, relevance, flags, modelsVersion };
  }
}
