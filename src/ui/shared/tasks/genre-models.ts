import models from '../../../../content/models.json' with { type: 'json' };
import { LEVELS, type Level } from '../../../engine/scales';
import type { TextKind } from '../../../engine/teaching/advice/genre';
import { annotated, type Annotated } from './annotated';

export type GenreModel = Annotated & { task: string };

/** The lowest level first. */
export function modelsOf(kind: TextKind): GenreModel[] {
  return models[kind === 'friendly-letter' ? 'email' : kind].map(({ level, task, lines }) => ({
    ...annotated(level as Level, lines),
    task,
  }));
}

/** Of two that are as near as each other, the higher has more to teach. */
export function nearestTo(level: Level, choices: GenreModel[]): GenreModel {
  const distance = (model: GenreModel): number => Math.abs(LEVELS.indexOf(model.level) - LEVELS.indexOf(level));
  return choices.reduce((best, model) => (distance(model) <= distance(best) ? model : best));
}
