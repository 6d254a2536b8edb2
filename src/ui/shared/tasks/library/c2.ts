import type { TaskInput } from '../../../../storage/task';

export const C2: TaskInput[] = [
  {
    id: 'c2-an-awkward-correction',
    title: 'An awkward correction',
    genre: 'email',
    level: 'C2',
    words: { min: 240, max: 300 },
    prompt:
      'You have discovered a serious error in a report that a respected senior colleague has already sent to a client. Write a diplomatic email to your colleague.',
    points: [
      'Explain the error and how you discovered it.',
      'Set out the likely consequences for the client.',
      'Propose a way to put matters right.',
    ],
    phrases: ['I hesitate to raise this, but …', 'Unless I am much mistaken, …', 'It would be prudent to …'],
  },
  {
    id: 'c2-returning-a-treasure',
    title: 'Returning a treasure',
    genre: 'formal-letter',
    level: 'C2',
    words: { min: 280, max: 320 },
    prompt:
      'A national museum is consulting the public on whether to return ancient objects to their countries of origin. Write a letter to its trustees.',
    points: [
      'Weigh the competing claims to ownership.',
      'Consider the duty to preserve and display the objects.',
      'Urge the museum to take a particular course of action.',
    ],
    phrases: [
      'Whatever the legal position may be, …',
      'It would be disingenuous to suggest that …',
      'I would therefore urge you to …',
    ],
  },
  {
    id: 'c2-an-unreliable-memory',
    title: 'An unreliable memory',
    genre: 'story',
    level: 'C2',
    words: { min: 280, max: 350 },
    prompt:
      'Write a story for a literary magazine in which the narrator discovers that a cherished childhood memory is false.',
    points: [
      'Evoke the childhood memory in detail.',
      'Let the truth emerge gradually.',
      'Show how the discovery changes the narrator.',
    ],
    phrases: ['For as long as I could remember, …', 'Little did I suspect that …', 'With hindsight, …'],
  },
  {
    id: 'c2-in-praise-of-failure',
    title: 'In praise of failure',
    genre: 'article',
    level: 'C2',
    words: { min: 280, max: 320 },
    prompt:
      'We are constantly told that failure is the secret of success. Write an article for a serious magazine that examines this claim.',
    points: [
      'Explain why the idea is so appealing.',
      'Consider who can afford to fail.',
      'Reflect on what failure really teaches us.',
    ],
    phrases: [
      'It has become something of a commonplace that …',
      'The reality is rather less comforting.',
      'This is not to say that …',
    ],
  },
  {
    id: 'c2-when-a-language-dies',
    title: 'When a language dies',
    genre: 'article',
    level: 'C2',
    words: { min: 280, max: 320 },
    prompt:
      "Many of the world's languages may disappear within a century. Write an article for a cultural journal on whether they can and should be saved.",
    points: [
      'Explain why communities abandon their languages.',
      'Discuss what is lost when a language dies.',
      'Assess efforts to revive languages.',
    ],
    phrases: ['What is at stake is …', 'It is all too easy to …', 'Be that as it may, …'],
  },
  {
    id: 'c2-an-overrated-classic',
    title: 'An overrated classic',
    genre: 'review',
    level: 'C2',
    words: { min: 280, max: 320 },
    prompt:
      'A literary journal invites reviews that reassess a celebrated book, film or play. Review a work whose reputation you consider undeserved.',
    points: [
      'Account for the reputation of the work.',
      'Analyse its weaknesses with examples.',
      'Acknowledge what still deserves admiration.',
    ],
    phrases: ['For all its undoubted ambition, …', 'On closer inspection, …', 'Its reputation owes much to …'],
  },
  {
    id: 'c2-did-the-festival-succeed',
    title: 'Did the festival succeed?',
    genre: 'report',
    level: 'C2',
    words: { min: 280, max: 320 },
    prompt:
      'Your city spent a considerable sum on an international arts festival. Write an independent report for the council on whether the expense was justified.',
    points: [
      'Evaluate the economic and cultural impact.',
      'Discuss the limitations of the evidence.',
      'Recommend whether the festival should continue.',
    ],
    phrases: [
      'The evidence, though incomplete, suggests that …',
      'These figures should be treated with caution.',
      'Any further funding should depend on …',
    ],
  },
  {
    id: 'c2-restoring-trust-in-science',
    title: 'Restoring trust in science',
    genre: 'proposal',
    level: 'C2',
    words: { min: 280, max: 320 },
    prompt:
      'A research institute wants to strengthen public trust in its work. Write a proposal for its governing board.',
    points: [
      'Analyse the causes of public distrust.',
      'Propose a coherent programme of action.',
      'Explain how success would be measured.',
    ],
    phrases: [
      'At the root of the problem lies …',
      'Were the institute to adopt this approach, …',
      'The risks are by no means negligible.',
    ],
  },
  {
    id: 'c2-decisions-by-machines',
    title: 'Decisions by machines',
    genre: 'essay',
    level: 'C2',
    words: { min: 280, max: 320 },
    prompt:
      'Some argue that algorithms make fairer decisions than people do. Others insist that judgements about human lives must remain in human hands. Write an essay evaluating both views.',
    points: [
      'Compare human bias with bias in algorithms.',
      'Discuss who is responsible when a decision is wrong.',
      'Reach a reasoned conclusion about automated decisions.',
    ],
    phrases: ['Compelling as this argument may seem, …', 'It does not follow that …', 'The crux of the matter is …'],
  },
  {
    id: 'c2-what-we-owe-the-future',
    title: 'What we owe the future',
    genre: 'essay',
    level: 'C2',
    words: { min: 280, max: 320 },
    prompt:
      'To what extent should people living today make sacrifices for generations that have not yet been born? Write an essay developing your own position.',
    points: [
      'Examine the basis of our duty to future generations.',
      'Weigh that duty against present needs.',
      'Respond to the strongest objection to your view.',
    ],
    phrases: [
      'It might be objected that …',
      'Taken to its logical conclusion, …',
      'We would do well to remember that …',
    ],
  },
  {
    id: 'c2-income-and-happiness',
    title: 'Income and happiness',
    genre: 'chart',
    level: 'C2',
    words: { min: 220, max: 280 },
    prompt:
      'The chart shows income, working hours and life satisfaction in an imaginary country, relative to their levels in 1985. Analyse the trends and discuss what can be concluded from them.',
    points: [
      'Compare the trends in income and life satisfaction.',
      'Consider the role of working hours.',
      'Explain what the figures cannot prove.',
    ],
    phrases: [
      'The most striking feature is …',
      'The two measures diverge markedly after …',
      'It would be rash to infer that …',
    ],
    chart: {
      kind: 'line',
      title: 'Income, work and satisfaction',
      unit: 'index (1985 = 100)',
      labels: ['1985', '1995', '2005', '2015', '2025'],
      series: [
        { name: 'Income', values: [100, 124, 151, 168, 190] },
        { name: 'Working hours', values: [100, 96, 97, 102, 105] },
        { name: 'Life satisfaction', values: [100, 109, 112, 110, 107] },
      ],
    },
  },
];
