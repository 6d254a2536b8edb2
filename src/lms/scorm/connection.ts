import type { Dialect, Values } from './dialects';

/** The little of a window that the search needs. */
interface Frame<F> {
  readonly parent: F | null;
  readonly top: F | null;
  readonly opener: F | null;
}

const USED = Symbol.for('redraft.used');
/** Other codes, such as "not set yet", only mean that there is no value. */
const GENERAL_FAILURES = ['101', '301'];

/** The platform's SCORM object, and the window that holds it. */
export interface Player<Holder> {
  api: object;
  holder: Holder;
}

function searchUpFrom<F extends Frame<F>>(start: F | null | undefined, name: string): Player<F> | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const api: unknown = Reflect.get(frame, name);
      if (api) return { api, holder: frame };
    } catch {
      // This frame is another site's; the platform's may be further up.
    }
  }
  return undefined;
}

export function findPlayer<F extends Frame<F>>(own: F, { object }: Dialect): Player<F> | undefined {
  return searchUpFrom(own, object) ?? searchUpFrom(own.top?.opener, object);
}

/** The platform's SCORM object. No call throws: each says whether the platform accepted it. */
export class Connection {
  constructor(
    private readonly api: object,
    private readonly dialect: Dialect,
  ) {}

  #call(name: keyof Dialect['calls'], ...values: string[]): string | undefined {
    try {
      return String(Reflect.apply(Reflect.get(this.api, this.dialect.calls[name]), this.api, values) ?? '');
    } catch {
      return undefined;
    }
  }

  start(): boolean {
    return this.#call('start', '') === 'true';
  }

  /** Undefined if the platform refuses. */
  get(name: string): string | undefined {
    const value = this.#call('get', name);
    return value === '' && GENERAL_FAILURES.includes(this.#call('error') ?? '') ? undefined : value;
  }

  /** Says whether an earlier launch has used this object, as when only the package's frame is loaded again. */
  markUsed(): boolean {
    const wasUsed = Reflect.has(this.api, USED);
    Reflect.set(this.api, USED, true);
    return wasUsed;
  }

  /** Tries every value, even after a refusal, and then commits. Gives the names refused, or undefined if the commit was. */
  send(values: Values): string[] | undefined {
    const refused = Object.entries(values).filter(([name, value]) => this.#call('set', name, value) !== 'true');
    return this.#call('commit', '') === 'true' ? refused.map(([name]) => name) : undefined;
  }

  end(): boolean {
    return this.#call('end', '') === 'true';
  }
}
