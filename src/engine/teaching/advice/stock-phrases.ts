import { Pattern } from '../../grammar/pattern';
import { placeOf, type AdvicePlace } from './advice';
import { find, type LabelledSentence } from './places';

const ISSUE = 'issue|issues|topic|topics|question|subject';

/** Phrases that learners bring to an exam by heart. Ordinary signposts, such as "in my opinion", are not among them. */
const STOCK_PHRASES = [
  `[in this day and age / since the dawn|beginning of time|history|civilisation|civilization / since time immemorial]`,
  `[in today's|our|the|this (modern|contemporary|fast-paced|ever-changing|globalised|globalized)+ world|era|society]`,
  `[in today's world|society / with the rapid|fast? development|advancement of society|technology|science]`,
  `[(hotly|widely|much debated|discussed / hot|burning|controversial|contentious|debatable) ${ISSUE}]`,
  `[~spark|~arouse|~cause|~trigger a? heated|wide|widespread|much debate|discussion|concern / bone of contention]`,
  `[every|each coin has two|its sides / two sides of the|a same? coin / double-edged sword / boon or bane]`,
  `[everything has its? (advantages and disadvantages / pros and cons / two sides)]`,
  `[opinions vary|differ from person to person / different people have|hold different opinions|views|ideas]`,
  `[it goes without saying / needless to say / it (cannot|can't / can not) be denied / there is no denying]`,
  `[it is (undeniable|irrefutable|indisputable / an undeniable|irrefutable fact / a well-known fact / a well known fact)]`,
  `[as we all know / as everybody|everyone knows / as is known to all / it is universally acknowledged|accepted]`,
  `[~play a|an very? vital|important|crucial|pivotal|significant|key|big role|part in our|people's daily? life|lives]`,
  `[an|a integral|indispensable|inseparable part of our daily? life|lives]`,
  `[last but not the? least / to put it in a nutshell / in a nutshell / at the end of the day / when all is said and done]`,
  `[a plethora|myriad of / the need of the hour / food for thought / only time will tell / the tip of the iceberg]`,
  `[this essay will discuss|examine both sides|views / in the following|forthcoming|upcoming|ensuing paragraphs]`,
  `[(a lot / a great deal) to be said / there are many|several|numerous|various|some reasons for this]`,
  `[make the world a better place / a brighter future / think outside the box]`,
].map((source) => new Pattern(source));

/** In text order, and never overlapping. */
export function stockPlaces(sentences: LabelledSentence[]): AdvicePlace[] {
  const places: AdvicePlace[] = [];
  const found = STOCK_PHRASES.flatMap((pattern) => find(sentences, pattern)).sort((a, b) => a.start - b.start);
  for (const each of found) if (each.start >= (places.at(-1)?.end ?? 0)) places.push(placeOf(each));
  return places;
}
