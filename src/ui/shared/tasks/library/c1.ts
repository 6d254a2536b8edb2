import type { TaskInput } from '../../../../storage/task';

export const C1: TaskInput[] = [
  {
    id: 'c1-turning-down-an-offer',
    title: 'Turning down an offer',
    genre: 'email',
    level: 'C1',
    words: { min: 200, max: 260 },
    prompt:
      'A former colleague has invited you to become a partner in a new business. You have decided to refuse, but you value the friendship. Write an email to your colleague.',
    points: [
      'Show that you appreciate the offer.',
      'Explain your doubts about the business tactfully.',
      'Offer to help in another way.',
    ],
    phrases: [
      'I have given it a great deal of thought.',
      'Much as I admire your plans, …',
      'I would be more than happy to …',
    ],
  },
  {
    id: 'c1-save-the-library',
    title: 'Save the library',
    genre: 'formal-letter',
    level: 'C1',
    words: { min: 220, max: 260 },
    prompt:
      'A newspaper has argued that public libraries are no longer worth funding. Write a letter to the editor in response.',
    points: [
      'Challenge the claims made by the newspaper.',
      'Explain what libraries offer the community.',
      'Suggest how libraries could adapt.',
    ],
    phrases: ['I must take issue with …', 'Your article overlooks the fact that …', 'Far from being outdated, …'],
  },
  {
    id: 'c1-applying-for-a-scholarship',
    title: 'Applying for a scholarship',
    genre: 'formal-letter',
    level: 'C1',
    words: { min: 220, max: 260 },
    prompt:
      'A foundation offers scholarships to people whose studies will benefit their community. Write a letter of application to the selection committee.',
    points: [
      'Outline what you intend to study.',
      'Give evidence of your achievements.',
      'Explain how your community would benefit.',
    ],
    phrases: [
      'I wish to be considered for …',
      'This experience convinced me that …',
      'The scholarship would enable me to …',
    ],
  },
  {
    id: 'c1-the-last-train',
    title: 'The last train',
    genre: 'story',
    level: 'C1',
    words: { min: 220, max: 280 },
    prompt:
      'Write a story for a competition in which two strangers miss the last train and one of them makes an important decision.',
    points: [
      'Create the atmosphere of the empty station.',
      'Reveal the characters through their conversation.',
      'Show what leads to the decision.',
    ],
    phrases: [
      'No sooner had the doors closed than …',
      'For a moment, neither of them spoke.',
      'Only then did she realise that …',
    ],
  },
  {
    id: 'c1-the-value-of-boredom',
    title: 'The value of boredom',
    genre: 'article',
    level: 'C1',
    words: { min: 220, max: 260 },
    prompt:
      'A magazine is running a series on modern life. Write an article discussing whether we have lost something now that we are never bored.',
    points: [
      'Describe how people fill their empty moments.',
      'Consider the link between boredom and creativity.',
      'Draw on your own experience.',
    ],
    phrases: ['We have grown so used to …', 'It is tempting to assume that …', 'Perhaps it is time we …'],
  },
  {
    id: 'c1-the-book-and-the-film',
    title: 'The book and the film',
    genre: 'review',
    level: 'C1',
    words: { min: 220, max: 260 },
    prompt:
      'An arts website wants reviews that compare a book with its film adaptation. Write a review of a story that you know in both forms.',
    points: [
      'Compare how the book and the film present the characters.',
      'Evaluate the changes made by the director.',
      'Say which version is more successful.',
    ],
    phrases: ['The film remains faithful to …', 'Where it falls short is in …', 'What lingers in the memory is …'],
  },
  {
    id: 'c1-working-from-home',
    title: 'Working from home',
    genre: 'report',
    level: 'C1',
    words: { min: 220, max: 260 },
    prompt:
      'Your organisation has allowed its staff to work from home for six months. Write a report for the directors evaluating the trial.',
    points: [
      'Assess the effect on productivity.',
      'Summarise the views of the staff.',
      'Recommend a policy for the future.',
    ],
    phrases: ['This report sets out to assess …', 'A recurring concern was …', 'In light of these findings, …'],
  },
  {
    id: 'c1-a-use-for-an-empty-factory',
    title: 'A use for an empty factory',
    genre: 'proposal',
    level: 'C1',
    words: { min: 220, max: 260 },
    prompt:
      'The council is inviting ideas for the use of an abandoned factory in your town. Write a proposal for the planning committee.',
    points: [
      'Identify a need in the local community.',
      'Explain how the building could meet that need.',
      'Address possible objections to your plan.',
    ],
    phrases: ['There is a pressing need for …', 'The site lends itself to …', 'The benefits would far outweigh …'],
  },
  {
    id: 'c1-who-should-pay-for-university',
    title: 'Who should pay for university?',
    genre: 'essay',
    level: 'C1',
    words: { min: 220, max: 260 },
    prompt:
      'Should higher education be funded by the state or by the students who receive it? Write an essay that evaluates both positions.',
    points: [
      'Consider equality of opportunity.',
      'Consider the cost to taxpayers.',
      'Argue for the fairer way to fund universities.',
    ],
    phrases: [
      'It is widely held that …',
      'This argument rests on the assumption that …',
      'A more convincing case can be made for …',
    ],
  },
  {
    id: 'c1-the-price-of-tourism',
    title: 'The price of tourism',
    genre: 'essay',
    level: 'C1',
    words: { min: 220, max: 260 },
    prompt:
      'Mass tourism brings wealth to many places, but it can damage the very things that visitors come to see. Write an essay on how governments should respond.',
    points: [
      'Evaluate limits on the number of visitors.',
      'Evaluate taxes on tourists.',
      'Explain which measure would be more effective.',
    ],
    phrases: ['Few would dispute that …', 'Such a measure is likely to …', 'Ultimately, the question is whether …'],
  },
  {
    id: 'c1-sources-of-electricity',
    title: 'Sources of electricity',
    genre: 'chart',
    level: 'C1',
    words: { min: 170, max: 230 },
    prompt:
      'The chart shows how an imaginary country generated its electricity between 1995 and 2025. Summarise the main trends and make comparisons where relevant.',
    points: [
      'Give an overview of the trends in electricity.',
      'Describe the decline of coal.',
      'Compare gas with wind and solar power.',
    ],
    phrases: ['Over the period as a whole, …', 'Its share declined steadily, …', 'It had overtaken gas by …'],
    chart: {
      kind: 'line',
      title: 'Share of electricity, by source',
      unit: '%',
      labels: ['1995', '2005', '2015', '2025'],
      series: [
        { name: 'Coal', values: [62, 48, 27, 8] },
        { name: 'Gas', values: [22, 33, 38, 30] },
        { name: 'Wind and solar', values: [1, 5, 21, 48] },
        { name: 'Water', values: [15, 14, 14, 14] },
      ],
    },
  },
];
