import * as v from 'valibot';
import { MAX_MARKED_TEXTS, TrainedScaleSchema } from '../engine/trained-scale';
import { MarkSystemSchema } from './marks';
import type { FileFormat } from './shared-file';

export const MAX_SCALE_NAME = 200;

export const ScaleSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(MAX_SCALE_NAME)),
  system: MarkSystemSchema,
  trained: TrainedScaleSchema,
  /** Kept, without names, to train the scale again when the models change. An export may leave them out. */
  essays: v.pipe(
    v.array(v.object({ text: v.string(), mark: v.pipe(v.number(), v.finite()) })),
    v.maxLength(MAX_MARKED_TEXTS),
  ),
});
export type Scale = v.InferOutput<typeof ScaleSchema>;

export const SCALE_FILE: FileFormat<Scale> = { name: 'scale', version: 1, schema: ScaleSchema };
