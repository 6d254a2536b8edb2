import { describe, expect, it } from 'vitest';
import { loadTools } from '../early';
import { testEngine, testModels } from '../testing/engine';
import { withFixes } from '../testing/fixes';
import { earlyHints } from '../assemble-feedback';

const engine = await testEngine();
const hintsOn = (text) => engine.assess({ text }).hints;

describe('a misspelling has a hint and a fix', () => {
  it.each([
    ['Many animals sufer in zoos.', 'Many animals suffer in zoos.'],
    ['We went camping last weckend.', 'We went camping last weekend.'],
    ['This is the book wich I told you about.', 'This is the book which I told you about.'],
    ['"Give me my pencel," she said.', '"Give me my pencil," she said.'],
    ['The cake was 😀 delicous.', 'The cake was 😀 delicious.'],
    ['My aunt lives in Portgual.', 'My aunt lives in Portugal.'],
    ['We flew to Londun in Febuary.', 'We flew to London in February.'],
    ['My penfriend is from Japn.', 'My penfriend is from Japan.'],
    ['He is an unexperienced driver.', 'He is an inexperienced driver.'],
    ['The waiter was unpolite to us.', 'The waiter was impolite to us.'],
    ['Everyone came accept Tom.', 'Everyone came except Tom.'],
    ['We walked threw the park.', 'We walked through the park.'],
    ['Teh bus was late.', 'The bus was late.'],
    ['Becuase of the rain, we stayed at home.', 'Because of the rain, we stayed at home.'],
    ['Thank you.\n\nKind Regrads,\nAli', 'Thank you.\n\nKind Regards,\nAli'],
    ['I often watch videos on youtube.', 'I often watch videos on YouTube.'],
    ['The show was AMAZNG.', 'The show was AMAZING.'],
    ['He is a wel-known singer.', 'He is a well-known singer.'],
    ["I borrowed my freind's bike.", "I borrowed my friend's bike."],
    ['The book was intersting.', 'The book was interesting.'],
    ['I have two resons for this.', 'I have two reasons for this.'],
    ['I went to theshop after school.', 'I went to the shop after school.'],
  ])('%s', (wrong, right) => expect(withFixes(wrong, hintsOn(wrong))).toBe(right));
});

describe("a name or one of today's words has none", () => {
  it.each([
    'Mr Thappy teaches us maths.',
    'My friends Ayumi, Tendai and Bartek came too.',
    'Kwame and Ngozi live in Enugu.',
    'I have a dog called Bisket.',
    'My favourite vlogger posts a selfie on TikTok every day.',
    'We ate ramen and kimchi during the lockdown.',
  ])('%s', (text) => expect(hintsOn(text)).toEqual([]));
});

describe('a word that English could have made, or a unit, is no misspelling', () => {
  it.each([
    ['The counterproposal was better than the first offer.', 'counterproposal'],
    ['These nonrefundable tickets are cheaper.', 'nonrefundable'],
    ['The school runs a microlibrary in the hall.', 'microlibrary'],
    ['My player respawned near the castle.', 'respawned'],
    ['The bags went unscreened for a week.', 'unscreened'],
    ['They signed a multimillion-euro deal.', 'multimillion-euro'],
    ['Our class studied astrobiology last term.', 'astrobiology'],
    ['I bought the tickets from TrainLine.', 'TrainLine'],
    ['We met Mr Peeple there. Peeple runs the farm.', 'Peeple'],
    ['The robot moves in a crablike way.', 'crablike'],
    ['The song has a speed of 120 bpm.', 'bpm'],
    ['We spoke to Anna Smith-Weekes about it.', 'Smith-Weekes'],
    ['We sailed round the Andamans in May.', 'Andamans'],
  ])('%s', (text, word) => expect(hintsOn(text).map(({ start, end }) => text.slice(start, end))).not.toContain(word));
});

describe('nor is a second spelling, or a word of some trade', () => {
  it.each([
    ['The beach is quiet and unspoilt.', 'unspoilt'],
    ['I left my racquet on the bus.', 'racquet'],
    ['She snuck out of the room.', 'snuck'],
    ['Always wear a seatbelt in the car.', 'seatbelt'],
    ['I had an éclair with my tea.', 'éclair'],
    ['The museum has a case of ammonites.', 'ammonites'],
    ['They date the beams by dendrochronology.', 'dendrochronology'],
  ])('%s', (text, word) => expect(hintsOn(text).map(({ start, end }) => text.slice(start, end))).not.toContain(word));
});

it('gives two misspellings side by side a hint each', () => {
  const hints = hintsOn('We had a wonderfull holliday in Spain.');
  expect(hints.map(({ suggestions }) => suggestions[0])).toEqual(['wonderful', 'holiday']);
});

it('makes no wild guess at a word that is near none', () => {
  expect(hintsOn('We rode a zorbuki across the lake.').map(({ suggestions }) => suggestions)).toEqual([[]]);
});

it('gives the hints of the rules and the speller without the encoder', async () => {
  const text = 'Yesterday i saw a elephant. It was beatiful.';
  const hints = earlyHints({ text }, await loadTools(testModels));
  expect(withFixes(text, hints)).toBe('Yesterday I saw an elephant. It was beautiful.');
});
