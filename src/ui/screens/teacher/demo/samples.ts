import type { KnownFix } from '../../../../classroom/correction';
import { HINT_TYPES } from '../../../../engine/feedback/kinds';
import { LEVELS, type Level } from '../../../../engine/scales';

export const SAMPLE_PROMPT = 'Is it better to live in a city or in the countryside? Say what you think, and why.';

/**
 * Six model-written answers to it, each with the errors and the reach usual at its level.
 * Every error stands with its model-written correction, as [wrong>right|also right:kind].
 */
const CORRECTED: Record<Level, string> = {
  A1: `I live in [>a :article]small city with my family. My city [have>has:agreement] a park and two [school>schools:noun-number]. I like [>the :article]city because [>it :pronoun]is big. My grandmother [live>lives:agreement] in the countryside. She [have>has:agreement] a dog and five [chicken>chickens:noun-number]. I go there [in>on:preposition] [sunday>Sundays|Sunday:capitals]. It is very [beatiful>beautiful:spelling] but [no have>it has no|has no|there are no|it does not have|it doesn't have:word-order] shops. I like [more the city>the city more|the city better:word-order].`,

  A2: `I think [>it :pronoun]is better to live in a city. I [live>have lived|have been living:verb-tense] in a big city since I was five years old. There [is>are:agreement] many shops and cinemas, and I can go to school by bus. My friends [lives>live:agreement] near my house, so we play football every [days>day:noun-number].

Last summer I [go>went:verb-tense] to my uncle's farm. The air was clean and I saw a lot of animals, but in the evening it was very [bored>boring:word-form]. For this reason I prefer the city, [becouse>because:spelling] there are more things to do.`,

  B1: `Many people dream about living in the countryside, but I [am>do:verb-form] not agree with them. I [have lived>lived|had lived:verb-tense] in a village for ten years before my family moved to the capital, so I know both ways of life.

On the one hand, the countryside is quiet and the people [is>are:agreement] friendly. Children can play outside and their parents don't worry about the traffic. On the other hand, there are not many [oportunities>opportunities:spelling] for young people. If you want to study or find a good job, you must[ to>:verb-form] travel a long way every day.

In my opinion, it depends [of>on:preposition] your age. When I [will be>am:verb-tense] older, maybe I will go back to my village, but now I enjoy [to live>living:verb-form] in a place where something new happens every day.`,

  B2: `Nowadays, more and more families are leaving big cities in search of a calmer life. Although this decision is understandable, I believe that cities still offer a better future for most[ of>:unneeded-word] people.

Firstly, living in a city gives you access to a wide range of services. Hospitals, universities and museums are usually a short journey away, whereas people in rural areas often have to drive for an hour just to see a doctor. In addition, there are far more job opportunities, which is [specially>especially|particularly:word-choice] important for those who are starting their careers.

It is true that pollution and high rents have a negative effect [in>on:preposition] our quality of life. However, many councils have already [made>done|carried out|conducted:word-choice] [researches>research:noun-number] into these problems and are investing in public transport and green spaces.

To sum up, [despite>although|though|even though|while:word-choice] the countryside is an ideal place for a holiday, I would rather live somewhere that allows me to develop both personally and professionally.`,

  C1: `The rise of remote working has led many of us to question whether city life is still worth its considerable cost. While the appeal of open fields and affordable housing is undeniable, I would argue that the benefits of rural living tend to be overstated.

To begin with, those who relocate frequently underestimate how heavily they rely on the infrastructure they are leaving behind. Not only are public services thinly spread in remote areas, but the lack of reliable transport also leaves teenagers and the elderly virtually stranded. Furthermore, there is growing [evidences>evidence:noun-number] that compact urban neighbourhoods are, contrary to popular belief, the more sustainable option, since their residents consume less energy and are less dependent [of>on:preposition] cars.

Admittedly, cities can be lonely and relentlessly competitive places. Yet these drawbacks stem largely from poor planning rather than from density itself. Had governments invested [on>in:preposition] decent housing decades ago, few people would now feel compelled to escape.

On balance, then, we would do better to improve our cities than to abandon them.`,

  C2: `Few fantasies have proved as durable as that of the cottage at the end of the lane, where the harassed commuter, restored by birdsong, finally becomes the person he was always meant to be. It is a seductive picture, and one painted almost exclusively by people who have never had to wait for a rural bus.

What such nostalgia conveniently overlooks is that the countryside is a workplace before it is a refuge. Its tranquillity, so prized by weekend visitors, is often merely the sound of an economy in retreat: the school has closed, the surgery has merged with another, and the young, priced out by the very newcomers who profess to admire their way of life, have long since drifted away.

None of this is to romanticise the city, whose indifference can be brutal. That same indifference, however, confers a peculiar freedom. Among millions of strangers, one may fail, reinvent oneself or simply be eccentric without its becoming a matter of public record. If I am forced to choose, therefore, I shall take the crowd, with all its exasperations, over a solitude that I suspect is best appreciated from a distance.`,
};

const CORRECTION = /\[(.*?)>(.*?):([a-z-]+)\]/g;

/** The text as its writer left it, and all that must change to make it right. */
export function sampleOf(level: Level): { text: string; key: KnownFix[] } {
  const key: KnownFix[] = [];
  let lost = 0;
  const text = CORRECTED[level].replace(CORRECTION, (all, wrong: string, fixes: string, kind: string, at: number) => {
    const [fix = '', ...otherFixes] = fixes.split('|');
    const action = wrong === '' ? 'insert' : fix === '' ? 'delete' : 'replace';
    const type = HINT_TYPES.find((name) => name === kind) ?? null;
    key.push({ start: at - lost, end: at - lost + wrong.length, type, action, fix, otherFixes });
    lost += all.length - wrong.length;
    return wrong;
  });
  return { text, key };
}

export const SAMPLES = Object.fromEntries(LEVELS.map((level) => [level, sampleOf(level).text])) as Record<
  Level,
  string
>;
