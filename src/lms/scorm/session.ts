import { newId } from '../../storage/collection';
import { launchFrom } from './launch';
import { LocalCopies, WriterNote, type Copy, type Stores } from './local-copies';
import { Platform } from './platform';
import { reduce } from './reducer';
import type { LaunchSettings } from './settings';
import { start } from './start';
import type { Effect, Event, State } from './state';

export interface Surroundings extends Stores {
  api: object | undefined;
  path: string;
  /** Finds out whether the platform's site answers. */
  probe(answer: (isReachable: boolean) => void): void;
}

/** One launch of a package: it holds the reducer's state, and carries out its effects. */
export class ScormSession {
  state: State;
  /** Absent where the launch never writes. */
  readonly writer: WriterNote | undefined;

  readonly #platform: Platform | undefined;
  readonly #copies: LocalCopies;
  readonly #found: Copy[];
  /** Those of `#found` that this launch's own copy takes the place of. */
  #replaced: Copy[];
  readonly #events: Event[] = [];

  constructor(
    settings: LaunchSettings,
    private readonly surroundings: Surroundings,
  ) {
    const id = newId();
    this.#platform = Platform.open(surroundings.api, settings);
    const record = this.#platform?.record;
    const owner = { path: surroundings.path, id: settings.id, learner: record?.learner ?? '' };
    if (record && !record.isReview) this.writer = new WriterNote(surroundings.browserNotes, owner, id);
    this.#copies = new LocalCopies(surroundings, owner, id);
    this.#found = this.#copies.read(record?.work?.attempt);
    const launch = launchFrom(record, this.#found, id);
    this.#replaced = this.#found.filter(({ attempt }) => owner.learner !== '' || attempt === launch.attempt);
    this.state = start({ settings, id, now: Date.now(), record, launch });
    this.dispatch({ type: 'tick' });
  }

  /** An effect's answer waits until the event that caused it is done with. */
  dispatch(event: Event): void {
    const events = this.#events;
    if (events.push(event) > 1) return;
    try {
      if (this.writer?.isTaken()) events.unshift({ type: 'displaced' });
      for (const next of events) {
        const { state, effects } = reduce(this.state, next, Date.now());
        this.state = state;
        for (const effect of effects) this.#perform(effect);
      }
    } finally {
      events.length = 0;
    }
  }

  #perform(effect: Effect): void {
    switch (effect.type) {
      case 'write':
        if (this.#platform) this.dispatch({ type: 'written', delivery: this.#platform.write(effect.write) });
        return;
      case 'probe':
        return this.surroundings.probe((isReachable) =>
          this.dispatch({ type: 'probed', probe: effect.probe, isReachable }),
        );
      case 'end':
        return this.#platform?.end();
      case 'keep': {
        const isKept = this.#copies.write(effect.work);
        if (isKept) this.#copies.drop(this.#replaced.splice(0));
        return this.dispatch({ type: 'kept', isKept });
      }
      case 'adopt':
        this.#replaced = this.#found.filter(({ draft }) => effect.text !== '' && draft.text === effect.text);
        return;
      case 'clear':
        this.#copies.drop(this.#replaced);
        return this.#copies.dropOwn();
    }
  }
}
