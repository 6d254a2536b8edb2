import type { Answers } from './answers';

export const FIRST: Answers = {
  'exam-first-essay': {
    B1: `Many young people leave school and do not know how to cook. Should every student learn this at school? I think they should.
[link|First of all], cooking is good for our health. People who cannot cook often buy fast food, [relative|which has a lot of fat and salt]. If students learn to make simple meals, they will eat more vegetables and feel better.
Some people say that there is not enough time, because students have to study maths, science and languages. [concession|This is true, but] one lesson a week is not very much. Students can also use maths when they follow a recipe.
Finally, cooking saves money. [detail|My brother is at university, and he spends too much on pizza] because he has never learnt to cook.
In conclusion, I agree that schools should teach cooking. It is a useful skill, and everybody will need it in the future.`,
    B2: `It is often said that schools prepare us for exams rather than for life. One way to change this would be to make cooking a compulsory subject.
The strongest argument in favour concerns health. Teenagers who have never [passive|been shown] how to prepare a meal [hedge|tend to] rely on processed food, which can lead to serious illnesses later on. If they were taught a few basic recipes, they would be far more likely to [phrase|follow a balanced diet].
On the other hand, timetables are already crowded, and many parents worry that academic subjects would suffer. [concession|Although this concern is understandable], a short course each year would take up very little time.
In addition, cooking brings people together. Working in a kitchen teaches students to plan, share tasks and solve problems, all of which employers value.
To sum up, I believe that the benefits clearly outweigh the drawbacks. Few of us will use advanced algebra as adults, but all of us will have to eat.`,
    C1: `At a time when a hot meal can be summoned with a phone, teaching children to cook may seem quaint. I would argue that it has never been more necessary.
The most [word|compelling] reason is public health. [noun|Our growing dependence on convenience food] has contributed to alarming levels of obesity, and habits formed in adolescence are notoriously difficult to break. Pupils who can turn raw ingredients into dinner at least have a genuine choice.
Critics object that the curriculum is already overloaded. [concession|Reasonable as this sounds], it assumes that cooking competes with academic study, whereas in practice it reinforces it: every recipe is an exercise in chemistry and proportion.
There is also the question of fairness. [emphasis|Not only do some children never see a meal prepared at home], but they are often the very ones who can least afford takeaways. School may well be their only opportunity to learn.
On balance, therefore, I am convinced that cooking deserves a place on every timetable.`,
    C2: `We would think it scandalous if children left school unable to read, yet we calmly send them into the world unable to feed themselves. To my mind, the second omission is scarcely more defensible than the first.
Consider the toll on health. Those who cannot cook are [image|at the mercy of an industry] whose profits depend on salt, sugar and habit. No amount of earnest advice about nutrition will help someone for whom a raw onion remains a mystery.
The customary objection is that the timetable is full. [emphasis|So it is, and so it always will be]; the question is what has earned its place there. [conditional|Were subjects judged by how often we draw on them in later life], cookery would have little to fear.
Nor is the case purely practical. To cook for others is to learn patience, generosity and the art of [word|salvaging] a disaster, none of which is easily acquired from a textbook.
Ultimately, an education that neglects so basic a need can hardly be called complete. Every pupil should learn to cook.`,
  },
  'exam-first-review': {
    B1: `The City Transport Museum
[reader|Do you think that museums are boring?] Last month I visited the City Transport Museum with my cousin, and we had a great time there.
The museum is in an old station near the river. You can see trains, buses and bicycles from the last two hundred years. The best part was [detail|a green tram from 1920], because visitors are allowed to sit in the driver's seat. There is also a computer game [relative|which teaches you how to drive a train].
[link|However], some things could be better. The café was small and expensive, so we had to wait a long time for a sandwich. Also, the information was not translated into other languages.
I would recommend this museum to people of my age, even if they are not interested in transport. If you go on a weekday, it will be quieter and the tickets will be cheaper.`,
    B2: `A journey through time
If the word "museum" makes you think of dusty glass cases, the City Transport Museum will [phrase|come as a pleasant surprise].
[participle|Housed in a former railway station], it traces two centuries of travel, from horse-drawn carriages to electric buses. [emphasis|What impressed me most was] that nearly everything can be touched. Visitors are encouraged to climb aboard the vehicles, and there is even a simulator in which you can try driving an underground train. It is much harder than it looks!
Unfortunately, the facilities are not as impressive as the exhibits. The café is overpriced and so [word|cramped] that we ended up eating on the stairs. Foreign tourists would also get more out of their visit if the labels were translated.
Despite these drawbacks, I would definitely recommend the museum to other teenagers. Allow at least three hours, and bring your own lunch. You will never look at your bus to school in the same way again.`,
    C1: `Full steam ahead
I must confess that I entered the City Transport Museum purely to escape the rain. Four hours later, I had to be ushered out by the staff.
Occupying a magnificently restored station, the collection ranges from [word|rickety] stagecoaches to a prototype driverless taxi. [emphasis|What sets it apart, however, is] its focus on passengers rather than machinery. Step into a wartime carriage and you overhear recorded conversations so convincing that you find yourself lowering your voice. [emphasis|Rarely have I seen] history brought to life with such imagination.
[link|That said], there is room for improvement. The café charges restaurant prices for distinctly mediocre sandwiches, while [noun|the absence of any translated material] is baffling in a city that depends so heavily on tourism.
These are minor reservations, though. I would wholeheartedly recommend the museum to anyone of my age, particularly those who assume that they have outgrown such places. Just do not wait for bad weather to give you an excuse.`,
    C2: `Transports of delight
A shed full of retired buses is not, on the face of it, a promising place to spend a Saturday. It is to the City Transport Museum's enormous credit that it proves so hard to leave.
Beneath the iron ribs of a disused terminus, two centuries of vehicles [image|stand nose to tail, like some glorious traffic jam]. The curators have wisely resisted the urge to lecture. Instead, they let the [word|ephemera] speak: a child's evacuation label, a conductor's diary, a proposal of marriage scribbled on a ticket. The cumulative effect is unexpectedly poignant.
[emphasis|Would that the same care had been lavished on the café], where the tea appears to date from the same period as the trams. More seriously, visitors without the local language are left to fend for themselves.
[concession|For all its shortcomings], I would urge even the most jaded of my contemporaries to go. You may arrive indifferent to the history of the omnibus; I defy you to remain so.`,
  },
};
