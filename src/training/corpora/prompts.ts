import BEGINNERS from './beginners-prompts.json' with { type: 'json' };
import type { Essay } from './essay';

// No corpus comes with its questions. These stand-ins, and the genres, are model-written from the answers.

const FCE: Record<string, [genre: string, prompt: string]> = {
  '0100*2000*01*1': [
    'letter',
    'You have won two weeks at a camp in California. Write to the organiser. Say when you can travel, whether you prefer a tent or a cabin, and which two activities you choose. Ask about clothes and money.',
  ],
  '0100*2000*01*2': [
    'report',
    'Your class is making a video about daily life at school. Write a report suggesting which lessons and activities to film.',
  ],
  '0100*2000*01*3': ['article', 'Is shopping always a pleasure? Write an article about the times when it is not.'],
  '0100*2000*01*4': [
    'letter',
    'Last month you helped at a pop concert. Write to a friend about what you did and what you enjoyed most.',
  ],
  '0100*2000*02*1': [
    'letter',
    'Your principal has planned a class trip to London. Write to thank him, and ask to change the programme so that you can go to a fashion show.',
  ],
  '0100*2000*02*2': [
    'essay',
    'Should journalists leave famous people, such as politicians and film stars, to their private lives?',
  ],
  '0100*2000*02*3': [
    'article',
    'What will our homes be like in the future? Write an article on what will change and what will not.',
  ],
  '0100*2000*02*4': ['story', 'Write a story about a time when you knew that you had to do something dangerous.'],
  '0100*2001*01*1': [
    'letter',
    'A group is coming to a student conference at your college. Write to its leader about the hotel, how to get to the college, the party and what to wear, and how to spend the last afternoon.',
  ],
  '0100*2001*01*2': [
    'report',
    'Which interesting building in your area should visitors see? Write a report that describes it and recommends it.',
  ],
  '0100*2001*01*3': ['essay', 'Which invention has affected our lives the most, and how?'],
  '0100*2001*01*4': ['story', 'Write a story about a very special day for a girl called Alice.'],
  '0101*2000*01*1': [
    'letter',
    'Your class is planning a surprise party for a teacher. Write to his wife with the details.',
  ],
  '0101*2000*01*2': ['article', 'Which season of the year is your favourite, and why?'],
  '0101*2000*01*3': ['story', 'Write a story in which your friend John has some good news for you.'],
  '0101*2000*01*4': ['essay', 'Is family life still important today?'],
  '0102*2000*01*1': [
    'letter',
    'You had a disappointing evening at a musical. Write to the theatre manager, say how the show differed from the advertisement, and ask for your money back.',
  ],
  '0102*2000*01*2': ['story', 'Write a story about Pat, who cannot keep a secret.'],
  '0102*2000*01*3': [
    'article',
    'What clothes will people wear in a hundred years? Write an article about future fashion.',
  ],
  '0102*2000*01*4': ['essay', 'How has modern technology changed your daily life?'],
  '0102*2000*02*1': [
    'letter',
    'You went to an international arts festival. Write to the organiser about the events and the tickets, and make suggestions for next year.',
  ],
  '0102*2000*02*2': ['article', 'How can students earn some money? Write an article about part-time jobs.'],
  '0102*2000*02*3': ['story', 'Tell a traditional tale from your country, about people who lived long ago.'],
  '0102*2000*02*4': [
    'letter',
    'Write to a friend about the rules at school and at home in your country, and which you would change.',
  ],
};

const ELLIPSE: Record<string, string> = {
  'Afterschool homework club': 'Should your school start a club where students do their homework after school?',
  'Being busy': 'Do we accomplish more if we are always busy, or does inactivity also have a purpose?',
  'Benefits of a good attitude': 'How can a good attitude help a person through a difficult time?',
  'Benefits of a problem': 'Is a problem really a chance to do your best?',
  'Career commitment': 'Should high school students commit to a career at a young age?',
  'Cell phones at school': 'Should students be allowed to use their phones at school? Write to your principal.',
  'Cell phones in classrooms': 'Should students use cell phones in class as a tool for learning?',
  'Community service': 'Should all students have to do community service? Write to your principal.',
  'Controlling extracurricular involvement':
    'Should the school or the family decide how many extracurricular activities a student takes part in?',
  'Creative arts requirement': 'Should every student have to take a class in music, drama or art?',
  'Curfews for teenagers': 'Would a curfew at night keep teenagers out of trouble, or is it unfair?',
  'Distance learning': 'Would students benefit from attending classes online from home?',
  'Enjoyable educational activities':
    'Describe an activity that is enjoyable and also educational. What do you learn from it?',
  'Extended school day': 'Should the school day be made an hour and a half longer?',
  'First impressions': 'Is it possible to change the first impression that you have of a person?',
  'Four-day work week': 'Should schools have a four-day week, with two more hours each day?',
  'Future accomplishments': 'What do you want to accomplish in the future, and how will you reach that goal?',
  'Grades for extracurricular activities':
    'Should students need good grades to take part in sports and other activities?',
  Honesty: 'Is it always better to be honest and tell the truth than to lie?',
  Imagination: 'Is imagination more important than knowledge?',
  'Impact of technology': "Has technology had a positive or a negative effect on people's lives?",
  Individuality: 'Is being yourself, in a world that tries to change you, the greatest accomplishment?',
  'Influences of character': 'Do we choose our own character, or is it formed by influences beyond our control?',
  'Influencing behavior': "Is setting a good example the best way to influence other people's behavior?",
  'Internships and shadowing':
    'Should students spend time in a workplace, in an internship or shadowing someone at their job?',
  'Learning from the experience of others':
    'Write about a person who shared their wisdom or experience with you, and what you learned.',
  'Lessons with elementary school students': 'What lesson would you share with elementary school students, and why?',
  'Letter to employer': 'Write to an employer about the job that you want, and why they should hire you.',
  'Lunch menus': 'Should the school cafeteria change its lunch menu to healthier food?',
  'Mandatory extracurricular activities':
    'Should every student have to join a sport, a club or another extracurricular activity?',
  'Places to visit': 'Which place in the world would you most like to visit, and why?',
  'Positive attitudes': 'Is a positive attitude the key to success in life?',
  'Praising student work': "Does students' self-esteem come from praise for their work, or from achievement?",
  'Seeking multiple opinions': 'Why does asking several people for advice help us make better choices?',
  'Self-reliance': 'Should people make their own decisions, or seek guidance from experts and authorities?',
  'Setting our aim': 'Is it better to aim high and fail, or to set a low goal and reach it?',
  'Spending time outdoors': 'What can people enjoy doing outdoors, in a park for example?',
  'Success and failure': 'Does success come from going from failure to failure without losing enthusiasm?',
  'Summer projects': 'Should projects for the summer break be designed by teachers or by students?',
  'Talents and skills': 'What talent or skill do you have, and how did you develop it?',
  'Three-year high school program': 'Is it a good idea to graduate from high school in three years instead of four?',
  'Trying something beyond what you have mastered':
    'Can we only grow by trying something beyond what we have already mastered?',
  'Working with a group or alone': 'Is it better for students to work in a group or alone?',
  'Year-round school': 'Should students go to school all year round, with no long summer vacation?',
};

/** FCE's fifth question is about a set book. */
export function genreOf({ facts }: Pick<Essay, 'facts'>): string {
  return FCE[facts.prompt ?? '']?.[0] ?? 'book';
}

export function promptOf({ facts }: Pick<Essay, 'facts'>): string | undefined {
  return FCE[facts.prompt ?? '']?.[1] ?? ELLIPSE[facts.prompt ?? ''];
}

/** For Write & Improve's development texts at A1 and A2, where the question can be told from the answer. */
export function beginnersPromptOf({ id }: Pick<Essay, 'id'>): string | undefined {
  return Object.entries(BEGINNERS).find(([, ids]) => ids.includes(id))?.[0];
}

/** ELLIPSE files answers to several different questions under each of these topics, as its development essays show. */
const MIXED_TOPICS = [
  'Controlling extracurricular involvement',
  'Internships and shadowing',
  'Lunch menus',
  'Trying something beyond what you have mastered',
];

export function hasMixedPrompts({ facts }: Pick<Essay, 'facts'>): boolean {
  return MIXED_TOPICS.includes(facts.prompt ?? '');
}
