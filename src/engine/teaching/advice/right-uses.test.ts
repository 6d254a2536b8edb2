import { describe, expect, it } from 'vitest';
import { loadLexicon } from '../../lexicon/lexicon';
import { testEngine, testModels } from '../../testing/engine';
import { splitSentences } from '../../text/sentences';
import { pointOf } from '../points';
import { labelAll } from './places';
import { RIGHT_USES } from './right-use-patterns';
import { matchesIn } from './right-uses';

const lexicon = await loadLexicon(testModels);

/** Each text has its right uses in square brackets. One with none is a counter-example. */
const EXAMPLES = {
  'there-is-are': [
    '[There is a park] in my town.',
    '[There are two parks] here.',
    'There is two parks here.',
    'There is a lot of cars.',
  ],
  'everyone-is': ['[Everyone likes] music.', '[People are] kind here.', 'Everyone like music.', 'People is kind here.'],
  'third-person-s': [
    '[She plays] tennis.',
    '[My brother likes] tea.',
    'She play tennis.',
    'Does she plays tennis?',
    'My mum and my dad likes tea.',
  ],
  'plural-subject': ['[They live] here.', '[My parents work] hard.', 'They lives here.', 'My parents works hard.'],
  'be-agreement': ['[We were] late.', '[My shoes are] new.', 'We was late.', 'Tom and I am late.', 'My shoes is new.'],
  'this-these': ['I like [these shoes].', 'I live in [this town].', 'I like this shoes.', 'I like these shoe.'],
  'a-or-an': ['I ate [an orange].', 'It is [a useful] book.', 'I ate a orange.', 'It is an useful book.'],
  'a-in-amounts': [
    'I have [a lot of homework].',
    'We stayed [a few days].',
    'I have lot of homework.',
    'I have a few money.',
  ],
  'the-superlative': ['It was [the best day].', 'It was best day.', 'It was the most best day.'],
  'the-with-names': ['She went to [the USA].', 'I live in [Spain].', 'She went to USA.', 'I live in the Spain.'],
  'the-only-one': ['I found it on [the internet].', 'I found it on internet.'],
  'no-article-phrases': [
    'I came [by bus].',
    'We [play tennis] on Sundays.',
    'I came by the bus.',
    'We play the tennis.',
  ],
  'a-with-singular': [
    'She has [a big house].',
    'She has big house.',
    'She has a big houses.',
    'We had a good weather.',
  ],
  'letter-commas': ['[Dear Anna,]', '[Best wishes,]', 'Dear Anna.', 'Best wishes.'],
  'comma-after-clause': [
    'When I got [home, I] had dinner.',
    'When I got home I had dinner.',
    'When I got home I ate, I slept.',
  ],
  'comma-after-opener': ['[However,] it was late.', 'However it was late.'],
  'comma-before-but': ['I called [her, but she] was out.', 'I called her but she was out.'],
  'end-marks': ['Where do you [live?]', 'Where do you live.', 'I live in Lagos?'],
  apostrophes: ['I [don’t] know.', 'I dont know.'],
  'capital-i': ['Then [I] left.', 'Then i left.'],
  'capital-names': ['See you on [Monday].', 'See you on monday.'],
  'possessive-s': ['This is [my brother’s bike].', 'This is my brother bike.', 'My brother’s running.'],
  'uncountable-nouns': ['I need [some information].', 'I need some informations.'],
  'irregular-plurals': ['They have [three children].', 'They have three childs.', 'They have a children.'],
  'one-of-plural': ['She is [one of my best friends].', 'She is one of my best friend.'],
  'plural-after-number': ['I have [two brothers].', 'I have two brother.', 'He is a ten years old boy.'],
  'singular-noun': ['I run [every day].', 'I run every days.'],
  'much-many': [
    'There are [many cars].',
    'It costs [too much money].',
    'There are too much cars.',
    'I have many money.',
  ],
  'other-another': [
    'Can I have [another cup]?',
    'I met [other students].',
    'I met another students.',
    'Can I have other cup?',
  ],
  'preposition-phrases': ['I saw it [on TV].', 'I saw it in TV.'],
  'no-preposition': ['I [went home].', 'We [discussed the] plan.', 'I went to home.', 'We discussed about the plan.'],
  'time-prepositions': [
    'See you [on Monday].',
    'I was born [in July].',
    'See you in Monday.',
    'We met in July 4.',
    'We met in the morning of my exam.',
  ],
  'verb-preposition': ['It [depends on] the weather.', 'It depends of the weather.'],
  'word-preposition': ['She [is good at] maths.', 'She is good in maths.'],
  'to-for-movement': ['We [went to Italy].', 'We went in Italy.', 'I go school.'],
  'place-prepositions': ['I [live in Spain].', 'We [stayed at home].', 'I live at Spain.', 'We stayed in home.'],
  'as-like-than': [
    'He is [taller than] me.',
    'She [works as a] nurse.',
    'He is taller that me.',
    'She works like a nurse.',
  ],
  'there-or-it': ['[It is important to sleep] well.', 'Is important to sleep well.', 'It is a park near my house.'],
  'pronoun-forms': ['Please [help me].', 'I went [with them].', 'I went with they.', 'I went with me friend.'],
  'relative-pronouns': [
    'I have a [friend who lives] in Cairo.',
    'I have a friend which lives in Cairo.',
    'I have a car who is old.',
  ],
  'double-negative': ['I [didn’t see anything].', 'I didn’t see nothing.'],
  'be-for-age': ['I [am twelve years old].', 'I have twelve years old.'],
  'extra-be': ['[I agree] with you.', 'I am agree with you.'],
  'adverb-position': [
    '[I often go] there.',
    '[You can also swim] there.',
    'I go often there.',
    'You also can swim there.',
    'I never been there.',
  ],
  'question-order': ['[Where do you live]?', 'Where you live?', 'Tell me where do you live.'],
  'although-despite': [
    '[Although it was] late, we stayed.',
    'We left [because of the rain].',
    'Despite it was late, we stayed.',
    'We left because the rain.',
  ],
  'since-for': [
    'I have lived here [for five years].',
    'I have lived here [since 2020].',
    'I have lived here since five years.',
    'I came for five years ago.',
  ],
  'if-present': ['[If it rains], we will stay.', 'If it will rain, we will stay.', 'If it rained, we will stay.'],
  'will-would': [
    '[I would like to] come.',
    'If I had time, [I would travel].',
    'I will like to come.',
    'If I had time, I will travel.',
  ],
  'past-perfect': [
    'I saw that [I had lost] my key.',
    'I saw that I have lost my key.',
    'I saw that I had lose my key.',
  ],
  'present-perfect': [
    '[I have never seen] snow.',
    '[I have lived] here since May.',
    'I live here since May.',
    'I have seen him last week.',
  ],
  'past-simple': [
    'Yesterday [I walked] home.',
    'Yesterday I walk home.',
    'Did you say he goed?',
    'Did he walked home?',
  ],
  'present-simple': ['[I usually walk] to school.', 'I am walking to school.', 'She usually walk to school.'],
  'irregular-verbs': ['[She taught] me.', 'She teached me.', 'Did she taught you?'],
  'modal-verbs': ['She [can swim].', 'She can swims.', 'You must to wait.'],
  'do-with-base': [
    '[I didn’t go].',
    '[Does he like] fish?',
    'I didn’t went.',
    'He don’t like fish.',
    'Does he likes fish?',
  ],
  'have-participle': ['[I have seen] it.', 'I have saw it.', 'She has finish it.', 'She have seen it.'],
  passive: ['It [was built] in 1900.', 'It was build in 1900.', 'I born in May.'],
  'be-ing': ['[I am writing] to you.', 'I am write to you.', 'They playing outside.', 'I am knowing him.'],
  'make-let': ['It [made me cry].', 'Please [let me go].', 'It made me to cry.', 'It makes me feeling happy.'],
  'look-forward-to': ['I [look forward to hearing] from you.', 'I look forward to hear from you.'],
  'to-for-purpose': ['I went out [to buy] milk.', 'I went out for buy milk.'],
  'preposition-ing': ['He left [without saying] goodbye.', 'He left without say goodbye.', 'Wash it before bring it.'],
  'verb-ing': ['I [enjoy swimming].', 'I enjoy to swim.', 'I would like playing.'],
  'verb-to': ['I [want to go] home.', 'I want go home.', 'We decided to stayed.'],
  'ing-as-noun': ['[Swimming] is good for you.', 'Swim is good for you.'],
  'ed-ing-adjectives': ['[I am interested] in art.', '[It was boring].', 'I am interesting in art.', 'It was bored.'],
  'adjective-adverb': ['She [sings beautifully].', 'She sings beautiful.'],
  comparing: [
    'It is [easier than] that.',
    'It is [more expensive].',
    'It is more easy.',
    'It is more easier than that.',
  ],
  'make-do': ['I [made a mistake].', 'I [did my homework].', 'I did a mistake.', 'I made my homework.'],
  'say-tell': [
    'She [told me] her name.',
    'He [said that he] was tired.',
    'She said me her name.',
    'He told that he was tired.',
  ],
  'too-very-so': ['It was [such a nice day].', 'It was so a nice day.', 'It was such a good news.'],
};

function marked(text, point) {
  return matchesIn(labelAll(splitSentences(text), lexicon))
    .filter((use) => use.point === point)
    .reduceRight(
      (result, { start, end }) => `${result.slice(0, start)}[${result.slice(start, end)}]${result.slice(end)}`,
      text,
    );
}

describe('the pattern of a right use', () => {
  it.each(Object.keys(RIGHT_USES))('of %s finds its examples, and none of its counter-examples', (point) => {
    const examples = EXAMPLES[point];
    expect(pointOf(point)).toBeDefined();
    expect(new Set(examples.map((text) => text.includes('['))).size).toBe(2);
    expect(examples.map((text) => marked(text.replace(/[[\]]/g, ''), point))).toEqual(examples);
  });

  it('does not count where the words around it make it wrong', async () => {
    const engine = await testEngine();
    const text = 'Yesterday I walk to the park with my dog.';
    expect(marked(text, 'present-simple')).toContain('[I walk]');
    expect(engine.assess({ text }).guidance.rightUses.map(({ point }) => point)).not.toContain('present-simple');
  });
});
