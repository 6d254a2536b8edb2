// Model-written. One case to a line, with ¶ for a line break. "[a → b|c]" is a mistake and the fixes that are right.

export const SENSE_CASES = {
  'a fix keeps the meaning': `
    My [neigbour → neighbour|neighbor] has a small garden.
    I [can not → cannot|can not] come because I am ill.
    We were very [exited → excited] about the trip.
    She [dosen't → doesn't] eat meat, so we cooked fish.
    He is [definately → definitely] not coming.
    I [hardly never → hardly ever|almost never] watch television.
    The [goverment → government] should build more schools.
    I am [boring → bored] with this game.
    Few people [knows → know] the answer.
    We stopped to rest because we were [tierd → tired].
    I have [to many → too many] books in my bag.
    The soup was [to → too] salty to eat.
    My [grandfather's → grandfather] is eighty and still [drivs → drives].
    I [cant → can't] stand [spidres → spiders].
    We had a [wonderfull → wonderful] time at the [beech → beach].
    He [never don't listens → never listens|doesn't listen] to me.`,
  'a story is in the past': `
    Last summer we went to the coast. We [swim → swam] every morning and ate fish in the evening.
    The door opened slowly. A tall man [walks → walked] in and looked at me.
    I woke up late. I ran to the station, but the train [is → was] gone.
    It was a cold night. Anna opened the window and [see → saw] a light in the forest.
    We arrived at noon. Then we [eat → ate] lunch. After that we visited the castle.
    Yesterday was my birthday. My mother [make → made] a cake. My friends came at six.
    Two years ago I visited Rome. I [stay → stayed] in a small hotel. It was wonderful.
    The phone rang. She [pick → picked] it up. Nobody answered.
    When I was six, I got lost in a market. I [start → started] to cry. A woman helped me.
    Tom heard a noise. He [goes → went] downstairs. The kitchen was empty.
    We walked for hours. Finally we [find → found] the lake. Everyone was happy.
    Last week our class went to a farm. The farmer [gives → gave] us some milk. We loved it.
    It was midnight. The dog barked. My father [take → took] a torch and went outside.
    Last winter I flew to Oslo. The snow [is → was] deep and we built a snowman.
    The bell rang. Suddenly a girl [runs → ran] into the classroom.
    On Saturday we had a picnic. My aunt [bring → brought] a cake. It tasted lovely.`,
  'a habit is in the present': `
    My father is a baker. Every day he [get → gets] up at four. He loves his job.
    My sister [go → goes] to the gym on Mondays.
    I have a cat. It [sleep → sleeps] all day.
    Last year I moved to Leeds. Now my brother [visit → visits] me every weekend.
    She usually [drink → drinks] tea in the morning.
    My grandmother was born in 1950. She still [work → works] in her garden every day.
    Our teacher always [give → gives] us homework.
    Every morning I get up at seven, [had → have] breakfast and go to school.
    On Sundays my dad [cook → cooks] lunch and we eat together.
    The shop [open → opens] at nine every day.
    He bought a bike last year. Now he [ride → rides] it to work every day.
    I love sport. Every Saturday I [played → play] tennis with my cousin. We always have fun.
    We moved house in May. Now my mother [drive → drives] to work.
    My uncle retired last year. He [play → plays] golf every morning.
    Lina [wash → washes] her hair twice a week.
    I got a puppy for my birthday. He always [follow → follows] me around.`,
  'words go together': `
    The government wants to [rise → raise] taxes.
    Prices [raised → rose] sharply last year.
    Please [rise → raise] your hand if you know the answer.
    The sun [raises → rises] in the east.
    I want to [lay → lie] down for an hour.
    There was [strong → heavy] rain all night.
    He [did → made] a big mistake.
    She [made → did] her best in the exam.
    My father [wins → earns] a good salary.
    Can you [remember → remind] me to call him?
    Somebody [robbed → stole] my bike.
    We must [put → pay] attention to the cost.
    I [made → had] a strange dream last night.
    We [passed → spent] two weeks in Spain.
    I like [powerful → strong] coffee.
    She is a very [high → tall] woman.
    I like to [hear → listen to] music in my room.
    They [made → had|gained|got] a lot of experience there.
    He [made → took] a photo of us.
    The prices are too [expensive → high] here.
    The school [rose → raised] a lot of money for charity.
    Can I [make → ask] you a question?
    We should [do → make|take] a decision soon.
    He is a [strong → heavy] smoker.`,
  'a doubled word': `
    I went to [the the → the] shop.
    She [is is → is] my best friend.
    We want [to to → to] visit Paris.
    It was a very nice [day day → day].
    [The the → The] film was long.
    He lives [in in → in] a small flat.
    I think [that that → that|that that] is wrong.
    My brother [and and → and] I play chess.
    They [have have → have] finished the work.
    Thank you for [your your → your] letter.
    [I I → I] like apples.
    We talked [about about → about] the [weather weather → weather].
    She had had enough, and it was very very late.
    What it is is a kind of soup.
    I gave her her book.
    Come in in the morning, and we will say bye bye.
    Please send [me me → me] the photos.
    It was one [of of → of] the best days.
    She said [that that → that] she was tired.
    We [were were → were] late for school.`,
  'a comma splice': `
    I was tired[, → .|;|, so|, and] I went to bed.
    The film was great[, we → . We|; we|, and we] enjoyed it a lot.
    My sister is a nurse[, she → . She|; she|, and she] works at night.
    It was raining[, we → . We|; we|, so we|, and we] stayed at home.
    The hotel was cheap[, however, → . However,|; however,] it was dirty.
    I love my town[, it → . It|; it| because it] is very quiet.
    We missed the bus[, therefore → . Therefore,|; therefore,|. Therefore|; therefore] we were late.
    Thank you for your letter[, it → . It|; it] was nice to hear from you.
    Cars are useful[, they → . They|; they|, but they] also cause pollution.
    The shop was closed[, there → . There|; there|, and there] was nobody inside.
    Tom likes football[, his → . His|; his|, but his|, and his|, while his] brother prefers tennis.
    I have a dog[, his → . His|; his|, and his] name is Max.
    When I was young, I lived in Lima.
    I came, I saw, and I left.
    The plan, I think, is a good one.
    It is cold, isn't it?
    The test was hard[, nobody → . Nobody|; nobody|, and nobody|, so nobody] passed it.
    My phone is old[, the → . The|; the|, and the] battery dies quickly.
    I can't come tomorrow[, I → . I|; I| because I] have a dentist's appointment.
    Last night we went out[, it → . It|; it|, and it] was great fun.`,
  'a look-alike letter': `
    Yesterday [l → I] went to the park.
    My friend and [l → I] like music.
    [l'm → I'm] from Brazil.
    We had a [g00d → good] time.
    I [1ike → like] my school.
    She is a [beautifuI → beautiful] girl.
    We [wiIl → will] come tomorrow.
    [lt → It] was very cold.
    I live in [ltaly → Italy].
    Then [1 → I] went home.
    My [c\u0430t → cat] is black.
    [0ur → Our] house is small.
    He said [he11o → hello] to me.
    I bought 2 l of milk and an mp3 player.
    [l've → I've] never seen snow.
    The [sch0ol → school] is near my house.
    I [reaIIy → really] like it.
    Can [l → I] help you?`,
  'could of': `
    I could [of → have] won the race.
    You should [of → have] told me.
    She wouldn't [of → have] known.
    They must [of → have] left early.
    He might not [of → have] seen us.
    We shouldn't [of → have] eaten so much.
    I would never [of → have] guessed.
    It may [of → have] been a mistake.
    You ought to [of → have] asked first.
    Could you [of → have] done it better?
    [I'd of → I'd have] come if I had known.
    I didn't go, but I should [of → have].
    You could of course take the train.
    We must of necessity wait.
    It was the will of the people.
    The might of united workers is great.
    He opened a can of baked beans in May of last year.
    You [shouldn't of → shouldn't have] said that.
    The accident could easily [of → have] been worse.
    If I had [of known → known], I would have come.
    My parents [wouldnt of → wouldn't have] let me.`,
  'affect and effect, and such pairs': `
    The weather [effects → affects] my mood.
    Smoking has a bad [affect → effect] on health.
    It was the [worse → worst] day of my life.
    My cold is [worst → worse] than yesterday.
    Many people were [effected → affected] by the flood.
    The side [affects → effects] are mild.
    Things are getting [worst → worse].
    Everyone came [accept → except] Tom.
    Please [except → accept] my apology.
    The school [principle → principal] spoke to us.
    I can't [breath → breathe] in here.
    We had ice cream for [desert → dessert].
    The [son → sun] is shining.
    I bought a loaf of [bred → bread].
    There are [less → fewer] cars on Sundays.
    I don't want to [loose → lose] my keys.
    The new head hopes to effect change.
    It was the worse of the two.
    How does pollution [effect → affect] animals?
    That is the [worse → worst] film I have ever seen.
    The medicine had no [affect → effect].
    Can you give me some [advise → advice]?`,
  'a plural in a number modifier': `
    It was a [two-hours → two-hour] journey.
    She has a [five-years-old → five-year-old] son.
    We took a [ten minutes → ten-minute|ten minute] break.
    I wrote a [500-words → 500-word] essay.
    They stayed in a [five-stars → five-star] hotel.
    He gave me a [twenty dollars → twenty-dollar|twenty dollar] bill.
    We went on a [three days → three-day|three day] trip.
    My [12-years-old → 12-year-old] cousin plays chess.
    It is a [20 minutes → 20-minute|20 minute] walk from here.
    They live in a [three-bedrooms → three-bedroom] house.
    I took a [six-months → six-month] course.
    My son is five years old, and the trip takes two hours.
    It is ten minutes' walk, a good two hours less than before.
    We have a [two-weeks → two-week] holiday in April.
    It is a [300 pages → 300-page|300 page] book.
    The [ten-years-old → ten-year-old] boy won.
    She ran a [five kilometres → five-kilometre|five kilometre] race.`,
  'a misspelt negative': `
    I [dont → don't] like fish.
    She [doesent → doesn't] know him.
    We [did'nt → didn't] see the film.
    He [coudn't → couldn't] sleep.
    I have [nevr → never] been to Japan.
    They [wern't → weren't] at home.
    You [shoudnt → shouldn't] eat so much.
    I [canot → cannot|can't] swim.
    It is [nto → not] my fault.
    We [havent → haven't] finished yet.
    There was [nothig → nothing] in the box.
    I [woudn't → wouldn't] do that.
    She [dosnt → doesn't] like tea.
    I [din't → didn't] know that.
    That is [unpossible → impossible].
    He [isnt → isn't] here today.
    I [cann't → can't|cannot] find my keys.
    They [dind't → didn't] call.
    She [wo'nt → won't] help us.`,
  'a misspelt first word': `
    [Yesturday → Yesterday][ → |,] we went to the zoo.
    [Becuase → Because] it was late, we took a taxi.
    [Peple → People] are kind here.
    [Thier → Their] house is very big.
    [Evryone → Everyone] likes music.
    [Somtimes → Sometimes] I walk to school.
    [Childern → Children] need to play.
    [Wen → When] I was young, I lived in Peru.
    [Studens → Students] have too much homework.
    [Altough → Although] it rained, we played.
    [Thay → They] are my friends.
    [Mony → Money] is not everything.
    [Enviroment → Environment]¶We must protect the forests, because they clean our air.
    Thank you for your help.¶¶Best [Regars → Regards|regards],¶Ali
    Thank you for the book.¶¶[Sincerly → Sincerely],¶Ali
    [Evrybody → Everybody] has a phone.
    [Teachres → Teachers] work hard.
    [Tomorow → Tomorrow] we will go shopping.
    [Ther → There] are two parks in my town.`,
  'a missing last full stop': `
    I like my school. My teachers are [kind → kind.]
    We went to the beach and swam in the [sea → sea.]
    My name is Ana. I live in [Lima → Lima.]
    I like [dogs → dogs.]
    Last week we went to the mountains with my [family → family.]¶We stayed there for three [days → days.]¶It was very [cold → cold.]
    My town is small.¶¶It has a nice [park → park.]
    Dear Sam,¶¶Thank you for your letter. I hope to see you [soon → soon.]¶¶Best wishes,¶Ali
    She bought apples, pears and [bananas → bananas.]
    Where do you [live → live?]
    I was born in [2011 → 2011.]
    My brother plays [football → football.]¶He is very [good → good.]
    Why I love my town¶¶My town is small and quiet.
    Thank you for everything.¶¶See you soon¶Ali
    Our flat is small. There are two [bedrooms → bedrooms.]
    Cats sleep for most of the [day → day.]
    I get up at [seven → seven.]¶I eat [breakfast → breakfast.]¶I go to [school → school.]
    In the end everybody went home [happy → happy.]`,
  'a or an before a letter, number or abbreviation': `
    She has [a → an] MBA from Leeds.
    He had [a → an] X-ray yesterday.
    I got [a → an] F in maths.
    It was [a → an] 11-hour flight.
    He is [a → an] 18-year-old student.
    I need [an → a] USB cable.
    She works for [a → an] NGO.
    We saw [an → a] UFO.
    I sent [a → an] SMS to my mother.
    There was [a → an] 80% rise in prices.
    It is [an → a] 5-star hotel.
    It is [a → an] HTML file.
    I read [a intresting → an interesting] book.
    It was [a → an] $80 ticket.
    The word begins with [a → an] S.
    He made [an → a] U-turn.
    He is [a → an] MP.
    We stayed in [a → an] 18th-century inn.
    It is [an → a] UK company.
    She needs [a → an] MRI scan.`,
  'a right a or an': `
    She has an MSc in physics.
    It is an 8-hour day.
    He is a UN official.
    I got an A and a B.
    We need an LED lamp and a USB stick.
    It was a one-off payment.
    She is an NHS nurse.
    Write an s at the end of the word.
    It was an 1890s house.
    He drives an SUV.
    It is a NATO base.
    There was an 11% fall.
    It was an 11-year wait.
    He got an E in art.
    She is a PhD student.
    They sent an SOS.`,
  'a rare but right word': `
    The old sailor told us a yarn about a kraken.
    She was loath to admit her mistake.
    We waited with bated breath.
    The storm wreaked havoc on the coast.
    His remarks piqued my interest.
    The smell of petrichor filled the garden.
    They pored over the map for hours.
    The hikers forded the stream at dawn.
    He was hoist with his own petard.
    The soldiers were quartered in a disused mill.
    Woe betide anyone who is late.
    The news did not faze her.
    Be that as it may, we shall go.
    The whys and wherefores do not matter.
    The cat lay supine on the hearth.
    He gave the idea short shrift.
    The children gambolled on the green.
    She wended her way home.`,
  'a right tense': `
    Our teacher told us that water boils at 100 degrees.
    By next June, I will have been living here for ten years.
    The train leaves at six tomorrow.
    I went to Rome last year. It is a beautiful city. I want to go back.
    If I had known, I would be there now.
    In the novel, the boy runs away and meets an old sailor.
    I met Sara yesterday. She works in a bank now.
    She had been waiting for an hour when the bus came.
    It is time we left.
    We moved here in 2019. I like it very much.
    I was going to call you, but I forgot.
    Yesterday I learned that whales are mammals.
    We visited Cairo, which lies on the Nile.
    I saw a good film last night. It is about a robot.
    She said that she is moving next month.
    I broke my leg in March. Now I walk with a stick.`,
  'singular they': `
    Someone left their bag on the bus.
    Every student must bring their own lunch.
    If a customer calls, tell them that I am out.
    Alex said that they would bring their guitar.
    Each child has their own desk.
    A good teacher knows their students.
    Nobody wants to lose their job, do they?
    My friend Sam is a painter. They live in Leeds with their cat.
    When a person is tired, they make mistakes.
    Anyone can teach themselves to cook.
    The user can change their password whenever they like.
    Whoever wrote this should be proud of themself.
    Each student should ask themself what they want.
    My friend Sky taught themself to swim, and they love it.
    Ash introduced themself to the class.
    Somebody has parked their car here.
    Ask your partner what they think.
    Every player must bring their boots.
    The winner will get their prize tomorrow.`,
  'Indian or African English': `
    The meeting has been preponed to Monday.
    Please do the needful.
    The flat costs fifty lakh rupees.
    My cousin brother lives in Pune.
    He is out of station this week.
    She passed out of college in 2019.
    We took a matatu to town and ate ugali.
    We had a braai on Sunday.
    Turn left at the robot.
    The film earned two crores in a week.
    I took an okada because of the go-slow.
    What is your good name?
    Kindly revert by Friday.
    My mother packs my tiffin every morning.
    We ate jollof rice and suya.
    My batchmates gave me a gift.
    I will prepone my trip.
    My uncle sells chai near the godown.
    We bought airtime at the spaza shop.
    The danfo was full, so I trekked home.`,
  'an exact quotation': `
    The sign said "Fresh tomatos [sic] for sale".
    He wrote, "I has [sic] no money."
    The report says that "[m]ost schools lack space" and that "they […] need help".
    The note read "we was here" in red paint.
    "I ain't done nothing," the boy said.
    The sign on the door said "No dogs is allowed".
    My little brother always says "I goed to the park".
    She wrote that she was "very exited [sic] to come".
    The menu offered "chiken soup" (sic).
    "We don't need no help," said the old man.
    Many learners write "informations" instead of "information".
    His exact words were "me and him is friends".
    The poster read: "Everybody are welcome."
    She said, "My brother [like → likes] football."
    The card said "Happy Brithday" in gold letters.
    He wrote that the food was "delicous [sic]".
    A sign at the gate says "Dogs not allow".
    "Me want cookie," said the puppet.`,
  'a title': `
    My favourite book is Of Mice and Men.
    We watched The Pursuit of Happyness last night.
    I love the song "Ain't No Sunshine".
    We read Pet Sematary in class.
    Have you seen Gone with the Wind?
    She sang "Love Me Tender" at the party.
    The film Inglourious Basterds is very long.
    I am reading The Catcher in the Rye.
    They played "I Can't Get No Satisfaction" twice.
    Honey, I Shrunk the Kids is a funny film.
    My sister loves Where the Wild Things Are.
    The song "She Don't Use Jelly" is strange.
    Me Before You made me cry.
    We saw Guess Who's Coming to Dinner on television.
    Their Eyes Were Watching God is a great novel.
    I like the song "Livin' on a Prayer".
    My brother is reading Diary of a Wimpy Kid.`,
  'a poem': `
    The wind is cold¶the night is long¶I sit alone¶and sing my song
    Roses are red,¶Violets are blue,¶Sugar is sweet,¶And so are you.
    an old grey pond¶a leaf falls on the water¶silence again
    Autumn¶¶Leaves falling slowly¶Gold upon the quiet street¶Summer says goodbye
    I walked along the river¶When all the world was still¶And saw the morning sunlight¶Come creeping down the hill
    My poem:¶¶Rain on the roof,¶rain on the tree,¶rain on the green grass,¶but not on me.
    Softly the snow comes down,¶Over the sleeping town;¶Nobody hears it fall,¶Nobody, none at all.
    The sea is wide¶The sky is high¶The little birds¶Go sailing by¶¶The sun goes down¶The stars appear¶And all I want¶Is to be here
    I wrote this poem for my mother.¶¶Your hands are warm¶your voice is low¶you keep me safe¶wherever I go
    Bright moon¶over the hill¶the dog barks twice¶then all is still
    The moon is bright¶It lights the night¶The stars all shine¶The sky is mine
    snow on the branches¶a crow shakes its wings¶winter morning
    I have a little garden,¶It grows behind the wall,¶And every day I water it,¶The flowers big and small.
    Here is my poem.¶Waves come in¶waves go out¶the sand remembers nothing`,
  'a plural after a collective noun': `
    The team are playing well this season.
    My family are all tall.
    The government have announced a new plan.
    The staff were very helpful.
    The band are recording their new album.
    Liverpool have won the cup again.
    The committee disagree about the date.
    The audience were clapping their hands.
    Our class are going to the museum.
    The council want to close the library.
    The jury have reached their verdict.
    England are playing France tonight.
    The couple live in Bath.
    The crowd were singing.
    My team have lost again.
    The company are moving to Leeds.
    The public want answers.`,
  'a name that is also a word': `
    Will will come with us.
    I gave the book to Hope.
    My friend Grace likes Mark.
    May and June are my cousins.
    Bill paid the bill.
    We visited Reading and Bath.
    Rose rose early.
    Mr Brown and Mrs Green teach at our school.
    I went to the park with Sunny and Joy.
    Precious is my best friend.
    Yesterday Faith told me a secret.
    Chase runs faster than Hunter.
    My dog Lucky sleeps in the kitchen.
    We flew to Nice with Blessing.
    9 High Street¶Watertown¶Greenvillage¶WT1 4AB¶¶Dear Sam,¶¶Thank you for the book.
    Mercy and Gift are in my class.
    I asked Pat to help Rob.
    Summer is my sister's name.
    We met Miles in Split.`,
};

const MISTAKE = /\[([^\]]*) → ([^\]]*)\]/;

function rightTexts(line) {
  const [marked, , fixes] = MISTAKE.exec(line) ?? [];
  return marked ? fixes.split('|').flatMap((fix) => rightTexts(line.replace(marked, () => fix))) : [line];
}

/** A case with no marked mistake must get no hint at all. */
export function casesIn(lines) {
  return lines
    .trim()
    .split(/\n\s*/)
    .map((line) => line.replaceAll('¶', '\n'))
    .map((line) => ({
      text: line.replace(new RegExp(MISTAKE, 'g'), '$1'),
      right: rightTexts(line),
      isRight: !MISTAKE.test(line),
    }));
}
