import nlp from 'compromise/two';
import { capitalise } from '../../engine/text/casing';
import { readOneStop, readProse } from '../corpora/native';

// These lists are model-written. A word that the dictionaries already have is passed over.
const NOUNS = `vlog vlogger podcaster livestream livestreamer influencer webpage ebook chatbot cybercrime cyberattack
  cybercriminal esport skatepark bodyboard paddleboard staycation flexitarian pescatarian frappuccino churro
  empanada gelato tagine lockdown bestie dropdown hotspot powerbank videogame videocall youtuber tiktoker subreddit
  fanbase romcom storyline rideshare lifehack groupmate smartboard abaya metaverse café résumé fiancé fiancée cliché
  façade entrée crêpe piñata jalapeño grandad signup playdate audiobook renewable rainforest yoghurt kilogramme cashpoint
  verandah tastebud commenter dietician backend frontend microgram dirham infographic mockup hotline workspace lifecycle
  wearable deepfake emoticon screencast microblog webcomic webtoon speedrun sidequest gamepad headteacher homestay
  roadmap timeframe timeslot mindmap lunchbox minibreak waterpark waterslide zipline escooter ebike campervan motorhome
  treehouse bootcamp hackathon edtech fintech biopic spinoff crossover mashup cosplayer beatboxer showrunner frenemy
  onesie bromance hairband facemask sanitiser sanitizer microplastic taqueria poke macaron mochi bao gyoza arepa pierogi
  dosa chapati roti samosa pakora kofta shawarma falafel biryani bibimbap onigiri tamale ceviche lassi mocktail
  macchiato cortado americano barbie qipao hanbok kurta dupatta hammam madrasa iftar quinceañera smartwatch airdrop
  paywall passcode passphrase wristband touchpad trackpad webchat groupchat homeschooler upvote downvote subfolder
  seatbelt wetsuit fairytale birdwatcher orca voiceover ribcage sunroom tradeoff pangolin bushfire landform sommelier
  roundtable flashpoint jihadi governorate profiler highrise quokka velociraptor megalodon labradoodle cockapoo
  orangutan axolotl capybara clownfish pufferfish deadlift pushup situp pullup warmup cooldown matchday breaktime
  roleplay leaderboard minigame animatronic fanfic mixtape boyband setlist superfan superheroine supervillain telenovela
  lightsaber plushie panini vindaloo paratha idli bento wonton hotdog superfood biofuel windfarm megacity jobseeker skillset
  barcode microtransaction stepmum grandkid nana penpal petsitter dogsitter walkthrough playthrough wishlist waitlist
  lightbulb bedsheet countertop stovetop chipset filesystem frontrunner matchup microbiome motorsport namespace rollout
  starship shader oblast cannabinoid facelift cufflink backbencher airgun databank kitbag standup mixup diehard
  Islamist Paralympian`;
const VERBS = `vlog livestream unfollow repost upcycle homeschool photobomb photoshop autocorrect autocomplete declutter
  rewatch preorder fundraise decrypt crowdfund crowdsource repurpose rebrand reimagine incentivise incentivize digitalise
  digitalize unmute upskill reskill upvote downvote doomscroll gamify reupload rehydrate kickstart unbox
  respawn undock defund autotune roleplay ideate defang synch`;
const OTHERS = `ecommerce cyberbullying cybersecurity coworking gameplay kitesurfing paddleboarding wakeboarding zumba futsal
  padel pickleball glamping matcha boba ramen kimchi paneer chai pho udon soba edamame tempeh halloumi masala tikka dal
  jollof fufu injera acai kombucha sriracha wellbeing bingeing fanfiction docuseries haircare taekwondo capoeira
  reggaeton hiphop dubstep naïve naïvely déjà décor protégé personalisation personalization digitalisation digitalization
  driverless cashless impactful relatable shareable clickable rewatchable instagrammable overthink overthinking hangry angsty
  geolocation multitasker mediaeval filmmaking policymaking journaling neurodiverse neurodiversity nonbinary positivity
  overtourism greenwashing fracking adulting telehealth vaping wirelessly sci-fi hi-fi Wi-Fi K-pop eSIM
  crypto birdwatching unaffordable manmade drivable empathic biogas hairstyling whistleblowing oolong spacefaring telecom
  telecoms jiujitsu mahjong bouldering dodgeball activewear loungewear streetwear jeggings bathtime storytime screentime
  groupwork pairwork singleplayer manhwa otaku chibi kawaii isekai fanart frontman worldbuilding bruschetta penne fusilli
  carbonara bolognese bechamel mascarpone doner shakshuka sashimi miso katsu takoyaki bulgogi tteokbokki laksa adobo
  raclette feijoada chia rewilding compostable decarbonisation decarbonization walkability carsharing ridesharing
  couchsurfing jetlag jetlagged telemedicine telework upselling inclusivity neurotypical dyscalculia deafblind unfixable
  unputdownable unrelatable unenjoyable overhyped photoshopped screenshotted dishwashing homecare cheerleading gamers
  counterterrorism customizable customisable creatine microbiota midrange offseason inflight backlit breakeven whitespace
  yay haha mumbo PDFs Legos Eurovision Bundesliga
  WhatsApp TikTok Snapchat Spotify Xbox Minecraft Fortnite Roblox Pokémon Uber Airbnb WeChat Reddit Pinterest LinkedIn
  Gmail ChatGPT Duolingo Moodle Huawei Xiaomi IELTS Eid Nowruz Holi Songkran FaceTime AirPods MacBook Chromebook Kahoot
  Quizlet Canva Weibo Viber Tumblr Shein Lidl Aldi Tesco Primark Emirati Hogwarts Pixar Ghibli Naruto FIFA UEFA`;
/** Second spellings and forms that are just as right. The dictionaries keep one of each. */
const VARIANTS = `foetus foetuses foetal dwarves unspoilt misspelt sunburnt daydreamt undreamt snuck speeded sawn mown hewn shorn
  relit forbad pled focussed focusses focussing refocussed unfocussed queueing cueing combatting protestor protestors
  imposter imposters tornados dominos racquet racquets soya pickaxe pickaxes lychee lychees aunty hurray teenaged cabbie
  cabbies doggie doggies gelatine camomile caesarean despatch despatched gaol gaoler gramme grammes laundrette maharaja
  sheik sheiks guerilla guerillas synthesiser lynchpin straightjacket snigger sniggered sniggering teepee tipi saree
  nosey loveable moveable useable linguini poppadum pizzaz scrunchie weathervane gangly girlie teensy caddy coppice
  syllabi referenda memoranda symposia automata foci stadia hippopotami octopi plateaux bureaux extravert extraversion`;
/** Of people and places, in compromise's lexicon. Knowing a name stops it being taken for a misspelt word. */
const NAME_TAGS = /^(MaleName|FemaleName|FirstName|LastName|City|Country|Region)\b/;
const SHORTEST_NAME = 4;
const [SHORTEST_TERM, LEAST_TEXTS] = [8, 3];

function listed(words: string): string[] {
  return words.split(/\s+/);
}

function verbForms(verb: string): string[] {
  const stem = verb.replace(/e$/, '').replace(/(?<=vlo)g$/, 'gg');
  const joined = (ending: string): string => (/[^aeiou]y$/.test(verb) ? `${verb.slice(0, -1)}i` : stem) + ending;
  return [verb, /[xy]$/.test(verb) ? joined('es') : `${verb}s`, joined('ed'), `${stem}ing`];
}

function names(): string[] {
  const { lexicon } = (nlp.model() as { one: { lexicon: Record<string, unknown> } }).one;
  return Object.entries(lexicon)
    .filter(([word, tags]) => /^[a-z]+$/.test(word) && word.length >= SHORTEST_NAME && NAME_TAGS.test(String(tags)))
    .map(([word]) => capitalise(word));
}

/** Long words that edited prose uses again and again. A plural of "-ing" is more often a learner's slip. */
function terms(corpora: string): string[] {
  const counts = new Map<string, number>();
  for (const text of [...readProse(corpora, 'textbooks'), ...readOneStop(corpora, 'train')]) {
    for (const word of new Set(text.match(/(?<= )[a-z]+(?=[ ,])/g))) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return [...counts]
    .filter(([word, count]) => word.length >= SHORTEST_TERM && count >= LEAST_TEXTS && !/(ings|self)$/.test(word))
    .map(([word]) => word);
}

/** Today's words, names and terms of study, which the dictionaries lack. */
export function addedWords(corpora: string): string[] {
  const nouns = listed(NOUNS).flatMap((noun) => [noun, `${noun}s`]);
  const verbs = listed(VERBS).flatMap(verbForms);
  return [...names(), ...nouns, ...verbs, ...listed(OTHERS), ...listed(VARIANTS), ...terms(corpora)];
}
