import type { Answers } from './answers';

export const KEY_AND_PRELIMINARY: Answers = {
  'exam-key-email': {
    A2: `Hi Alex,
[polite|Would you like to] have a picnic with me on Saturday? I want to go to Green Park [reason|because it has a lake]. I will make sandwiches. Please bring some juice [link|and] a ball.
See you soon,
Mina`,
    B1: `Hi Alex,
It's going to be sunny on Saturday, [link|so] I'm planning a picnic. Would you like to come? We could go to Green Park, [relative|which is only ten minutes from your house]. I'll make the sandwiches, but could you bring some drinks? [conditional|If you have a blanket, bring that too].
Let me know soon!
Best wishes,
Mina`,
    B2: `Hi Alex,
[phrase|Do you fancy] a picnic on Saturday? I've been meaning to try the new park by the river, [relative|which is supposed to be gorgeous] at this time of year. I'll take care of the food, [conditional|as long as you bring something to drink]. A blanket [hedge|might come in handy] too, in case the grass is damp.
Hope you can make it!
Love,
Mina`,
  },
  'exam-key-story': {
    A2: `Last Sunday, Lucy went to the park. She [tenses|was reading] a book and she had a cheese sandwich. [link|Suddenly], a big dog took her sandwich and ran away. Lucy was sad [reason|because she was hungry]. Then a man said sorry and bought her an ice cream.`,
    B1: `One sunny afternoon, Lucy was reading in the park when she heard a strange noise. She looked up and saw that a dog [tenses|had stolen] her sandwich. A minute later, its owner, [relative|who looked very embarrassed], came to apologise. He offered to buy her an ice cream instead. [link|In the end], Lucy decided that it was much better than her sandwich.`,
    B2: `Lucy was so [word|absorbed] in her novel that she never noticed the dog creeping towards her bench. By the time she looked up, it had snatched her sandwich and was racing across the grass. [participle|Blushing with embarrassment], its owner hurried over and insisted on buying her an enormous ice cream. [conditional|If she had known how things would turn out, she would have brought two sandwiches].`,
  },
  'exam-preliminary-email': {
    B1: `Hi Robin,
I'm so glad that you can visit my school! My classmates are [phrase|looking forward to meeting] you.
I think Friday is better, [reason|because we have a maths test on Monday]. You should join our art lesson. The teacher, [relative|who used to live in Canada], is really friendly, and we are making masks at the moment.
I'm afraid I don't want to go to the cinema, as there aren't any good films on. [polite|Why don't we] go to the night market instead? If the weather is good, we can eat outside and listen to some music.
See you soon,
Dani`,
    B2: `Hi Robin,
What brilliant news! I've been telling everyone about you for months, so they can't wait to meet you.
Friday would [phrase|suit me far better], since we'll be stuck in exams all day on Monday. As for lessons, [conditional|if I were you, I'd go for drama]. We're rehearsing a comedy, and you might even be given a small part.
[concession|Although I usually love the cinema], it seems a shame to sit in silence when we have so much to [phrase|catch up on]. How about wandering round the night market instead? The food there is well worth trying.
Let me know what you think.
Take care,
Dani`,
    C1: `Hi Robin,
You've absolutely made my week! I'd all but given up hope of ever getting you here.
Given the choice, I'd opt for Friday, as Monday is [image|wall-to-wall exams] and I'd be dreadful company. [emphasis|What you really mustn't miss is] drama: our teacher has a knack for coaxing a performance out of even the most reluctant visitor.
[concession|Tempting as the cinema sounds], I'd rather not spend our only evening together staring at a screen. Suppose we headed for the night market instead? It's noisy, chaotic and [word|crammed] with food stalls, so I suspect you'd be in your element.
Do let me know.
All the best,
Dani`,
  },
  'exam-preliminary-article': {
    B1: `My first loaf of bread
[reader|Have you ever made your own bread?] I started six months ago, when my grandmother gave me her old recipe book. My first loaf was [detail|as hard as a stone], but I have improved a lot since then. Now I bake for my family every weekend.
In my opinion, it is better to learn with other people. Videos are useful, but they can't tell you what you are doing wrong. [link|For example], my grandmother noticed that my water was too hot. [conditional|If you learn with a friend, you will also have more fun]. So choose a skill, find a partner and start today!`,
    B2: `Flour everywhere!
[reader|Have you ever been proud of something that nobody could eat?] That was how I felt about my first loaf. Since then, I have been baking every weekend, and the results have [word|gradually] improved.
At first, I relied on online videos, [relative|which allowed me to work at my own pace]. However, I kept repeating the same mistakes without realising it. It was only when I joined an evening class that I [phrase|made real progress]. The teacher spotted my problem immediately, and the other students encouraged me whenever things went wrong.
Learning alone may be convenient, but in my experience, the more you share a hobby, the longer you keep it up.`,
    C1: `Rising to the challenge
Who would have thought that flour and water could be so humbling? [participle|Having sailed through dozens of online tutorials], I assumed that baking bread would be effortless. My first attempt [image|could have served as a doorstop].
[concession|Admittedly, teaching yourself has its attractions]: you set the pace, and nobody witnesses your disasters. Yet no video can tell you how dough ought to feel. [emphasis|Only when I enrolled on a course did I] grasp where I had been going wrong, and the good-natured rivalry among my classmates kept me going long after my initial enthusiasm had faded.
So, whatever skill you have in mind, seek out some company. Failure is far more palatable when shared.`,
  },
  'exam-preliminary-story': {
    B1: `When I got home, there was a large box by the door. I was surprised, because I [tenses|hadn't ordered] anything. I carried it into the kitchen and opened it carefully. Inside, there was [detail|an old guitar with a red ribbon].
While I was looking at it, my phone rang. It was my grandfather, [relative|who lives in another city]. He told me that he used to play this guitar in a band, and now he wanted me to have it.
I was so happy that I almost cried. [link|That evening], I watched my first guitar lesson online, and I have practised every day since then.`,
    B2: `When I got home, there was a large box by the door. It [hedge|must have been] there for hours, because the rain had washed away the label. Feeling rather nervous, I [word|dragged] it inside and tore off the tape.
Under several layers of newspaper lay a battered guitar, which I recognised at once. It had belonged to my grandfather, who [tenses|had been promising] to teach me for years. A note [passive|had been tucked] between the strings: "First lesson on Sunday. Don't be late."
I burst out laughing. Although I had no idea how to play a single note, I sat on the floor and practised until midnight, happier than I had been for months.`,
    C1: `When I got home, there was a large box by the door. [participle|Sodden with rain and bound in far too much tape], it bore no label whatsoever. Curiosity soon got the better of me.
[emphasis|No sooner had I prised open the lid than] a familiar smell of polish drifted out. There lay my grandfather's guitar, [image|every scratch a souvenir] of some long-forgotten concert. Throughout my childhood, I had been strictly forbidden to touch it.
"My fingers have retired," read the note. "Yours have no excuse."
[phrase|With a lump in my throat], I plucked a string. It was hopelessly out of tune, yet I doubt that any sound has ever moved me more.`,
  },
};
