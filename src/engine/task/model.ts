/** Linear heads in whole hundredths, each with its bias last. They read a sentence or a point alone. */
export interface DemandHeads {
  /** For each demand, over a point's view: whether the point makes it. */
  asks: number[][];
  /** For each demand, over a sentence's view: how far above the usual it meets it. Last, whether it answers anything. */
  meets: number[][];
  /** Over a word's meaning: how surely an answer takes up this word of a point, as it does "tent" and not "reason". */
  takenUp: number[];
}

export const HEAD_STEPS = 100;

/** The contents of points.bin. */
export interface PointsModel {
  heads: DemandHeads;
  /** Over the features of a point and a sentence. */
  fit: number[];
  /** Over that fit, and what the task's other points say against it. Above 0 is a tick. */
  verdict: number[];
}
