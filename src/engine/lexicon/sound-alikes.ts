// Model-written. Each group is words that sound the same, or so nearly that learners write one for another.
const GROUPS = `accept/except advice/advise affect/effect affects/effects air/heir allowed/aloud an/and are/our/hour ate/eight
  bare/bear be/bee bean/been/being beat/bit belief/believe blew/blue board/bored boarder/border bought/brought
  brake/break breath/breathe buy/by/bye cell/sell cent/scent/sent cereal/serial cheap/chip choice/choose/chose
  cite/sight/site close/clothes/cloths coarse/course coast/cost complement/compliment costumer/customer dairy/diary
  dear/deer desert/dessert die/dye fair/fare feat/feet/fit feel/fell/fill feeling/felling flew/flu floor/flour/flower
  for/four form/from forth/fourth grate/great guessed/guest hair/hare heal/heel hear/here heard/herd heart/hurt
  higher/hire hole/whole hopping/hoping it's/its knew/new knight/night know/no/now knows/nose later/latter
  lead/led leave/live leaves/lives leaving/living lessen/lesson loan/lone loose/lose loosing/losing made/maid mail/male
  main/mane meat/meet missed/mist morning/mourning of/off one/won pain/pane pair/pear passed/past patience/patients
  peace/piece peak/peek personal/personnel plain/plane poor/pour pray/prey price/prize principal/principle
  quiet/quite rain/reign read/red real/reel right/write road/rode role/roll root/route sail/sale scene/seen sea/see
  seam/seem sew/so/sow sheep/ship shore/sure some/sum son/sun stair/stare stairs/stares steak/stake steal/steel/still
  suite/sweet tail/tale than/then their/there/they're thing/think things/thinks thorough/through/threw
  though/thought/tough throne/thrown tide/tied tired/tried to/too/two waist/waste wait/weight wander/wonder
  want/won't war/wore away/way/weigh we're/wear/were/where weak/week weather/whether which/witch whit/with who's/whose
  wood/would you're/your`;

const SOUND_ALIKES = new Map(
  GROUPS.split(/\s+/).flatMap((written) => {
    const group = written.split('/');
    return group.map((word) => [word, group.filter((other) => other !== word)] as const);
  }),
);

/** The real words that this one may have been written for. */
export function soundAlikesOf(word: string): string[] {
  return SOUND_ALIKES.get(word.toLowerCase()) ?? [];
}
