import type { TaskInput } from '../../../../storage/task';

export const B2: TaskInput[] = [
  {
    id: 'b2-a-year-abroad',
    title: 'A year abroad',
    genre: 'email',
    level: 'B2',
    words: { min: 140, max: 190 },
    prompt:
      'Your friend Morgan has been offered a job in your country and cannot decide whether to accept it. Write an email to Morgan.',
    points: [
      'Describe the advantages of living in your country.',
      'Mention any difficulties that Morgan might face.',
      'Give your advice about the job.',
    ],
    phrases: ['It is great to hear that …', 'One thing to bear in mind is …', 'All things considered, I would …'],
  },
  {
    id: 'b2-a-summer-job',
    title: 'A summer job',
    genre: 'formal-letter',
    level: 'B2',
    words: { min: 140, max: 190 },
    prompt:
      'An international summer camp needs helpers to organise activities for children. Write a letter of application to the director.',
    points: [
      'Explain why you are interested in the job.',
      'Describe your skills and experience.',
      'Say when you are available.',
    ],
    phrases: ['I am writing to apply for …', 'I have experience of …', 'I look forward to hearing from you.'],
  },
  {
    id: 'b2-a-disappointing-course',
    title: 'A disappointing course',
    genre: 'formal-letter',
    level: 'B2',
    words: { min: 140, max: 190 },
    prompt:
      'You attended a weekend photography course that was very different from its advertisement. Write a letter of complaint to the organiser.',
    points: [
      'Explain what the advertisement promised.',
      'Describe what went wrong on the course.',
      'Ask for some of your money back.',
    ],
    phrases: ['I am writing to complain about …', 'According to your advertisement, …', 'To make matters worse, …'],
  },
  {
    id: 'b2-the-message',
    title: 'The message',
    genre: 'story',
    level: 'B2',
    words: { min: 140, max: 190 },
    prompt:
      'Write a story for a magazine. It must begin with this sentence: "The message had been sent ten years ago, but it had only just arrived."',
    points: ['Explain who sent the message.', 'Include a journey.', 'End with a surprise.'],
    phrases: ['Without thinking twice, …', 'By the time I arrived, …', 'It turned out that …'],
  },
  {
    id: 'b2-the-best-advice',
    title: 'The best advice',
    genre: 'article',
    level: 'B2',
    words: { min: 140, max: 190 },
    prompt:
      'A magazine is asking its readers about the best advice that they have ever received. Write an article about your own experience.',
    points: [
      'Say who gave you the advice and why.',
      'Explain how it changed your life.',
      'Say whether it would help other people.',
    ],
    phrases: ['At the time, I did not realise that …', 'Looking back, I can see that …', 'It made all the difference.'],
  },
  {
    id: 'b2-an-app-for-learning',
    title: 'An app for learning',
    genre: 'review',
    level: 'B2',
    words: { min: 140, max: 190 },
    prompt:
      'A website for students wants reviews of apps that help people learn. Write a review of an app that you have used.',
    points: [
      'Explain what the app does.',
      'Describe its strengths and weaknesses.',
      'Say whether you would recommend it.',
    ],
    phrases: ['What makes it stand out is …', 'The main drawback is that …', 'It is well worth trying.'],
  },
  {
    id: 'b2-places-for-young-people',
    title: 'Places for young people',
    genre: 'report',
    level: 'B2',
    words: { min: 140, max: 190 },
    prompt:
      'Your local council wants to improve leisure facilities for young people. Write a report on the facilities in your area.',
    points: [
      'Describe the facilities that exist now.',
      'Explain what young people think of them.',
      'Recommend two improvements.',
    ],
    phrases: ['The aim of this report is to …', 'The majority of young people feel that …', 'I would recommend that …'],
  },
  {
    id: 'b2-less-waste-at-college',
    title: 'Less waste at college',
    genre: 'proposal',
    level: 'B2',
    words: { min: 140, max: 190 },
    prompt:
      'Your college throws away large amounts of food and plastic. Write a proposal for the principal on how to reduce this waste.',
    points: [
      'Explain where most of the waste comes from.',
      'Propose two practical changes.',
      'Describe the costs and benefits.',
    ],
    phrases: ['The purpose of this proposal is to …', 'One solution would be to …', 'As a result, the college would …'],
  },
  {
    id: 'b2-learning-online',
    title: 'Learning online',
    genre: 'essay',
    level: 'B2',
    words: { min: 140, max: 190 },
    prompt:
      'Some people believe that online lessons will soon replace classrooms. Do you agree? Write an essay, giving reasons for your view.',
    points: [
      'Discuss the cost of studying.',
      'Discuss contact with teachers and other students.',
      'Give your own conclusion about online lessons.',
    ],
    phrases: ['It is often said that …', 'While this may be true, …', 'On balance, I believe that …'],
  },
  {
    id: 'b2-cars-in-the-city-centre',
    title: 'Cars in the city centre',
    genre: 'essay',
    level: 'B2',
    words: { min: 140, max: 190 },
    prompt: 'Should private cars be banned from city centres? Write an essay, giving reasons for your view.',
    points: [
      'Discuss pollution and health.',
      'Discuss the effect on shops and workers.',
      'Give your own conclusion about a ban.',
    ],
    phrases: ['There is no doubt that …', 'Those who disagree argue that …', 'To sum up, …'],
  },
  {
    id: 'b2-where-people-get-their-news',
    title: 'Where people get their news',
    genre: 'chart',
    level: 'B2',
    words: { min: 150, max: 190 },
    prompt:
      'The chart shows the main source of news for three age groups in one town. Summarise the main features and make comparisons.',
    points: [
      'Give an overview of the sources of news.',
      'Compare the youngest and oldest groups.',
      'Support your description with figures.',
    ],
    phrases: ['Overall, it is clear that …', 'In contrast, …', 'The figure is twice as high for …'],
    chart: {
      kind: 'bar',
      title: 'Main source of news, by age',
      unit: '%',
      labels: ['16–29', '30–59', '60 and over'],
      series: [
        { name: 'Social media', values: [64, 35, 10] },
        { name: 'Television', values: [14, 33, 52] },
        { name: 'News websites', values: [20, 24, 12] },
        { name: 'Newspapers', values: [2, 8, 26] },
      ],
    },
  },
];
