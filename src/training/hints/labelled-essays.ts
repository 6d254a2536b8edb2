const [EVERY, COUNT] = [19, 40];

/** Forty development essays, by their place in `readCorrected`, on which nothing is fitted. Their hints are model-labelled. */
export function isKeptForLabels(index: number): boolean {
  return index % EVERY === 0 && index < EVERY * COUNT;
}
