import type { Task, TaskInput } from '../../../../storage/task';
import { EXAMS, type Exam } from './exams';

/** Our own tasks in the shapes of public exams. An id is "exam-", the exam's id, and a name. */
export const EXAM_TASKS: TaskInput[] = [
  {
    id: 'exam-key-email',
    title: 'A picnic on Saturday',
    genre: 'message',
    level: 'A2',
    words: { min: 25, max: 70 },
    minutes: 10,
    prompt:
      'You want to have a picnic on Saturday with your English friend, Alex. Write an email to Alex. Write 25 words or more.',
    points: ['Ask Alex to come to the picnic.', 'Say where you want to go.', 'Tell Alex what to bring.'],
    phrases: ['Would you like to …', 'Please bring …'],
  },
  {
    id: 'exam-key-story',
    title: 'The dog and the sandwich',
    genre: 'story',
    level: 'A2',
    words: { min: 35, max: 90 },
    minutes: 15,
    prompt:
      'Imagine three pictures. In the first, a girl is reading in a park, with a sandwich next to her. In the second, a dog runs away with the sandwich. In the third, the owner of the dog buys her an ice cream. Write the story. Write 35 words or more.',
    points: ['Say what the girl was doing in the park.', 'Say what the dog did.', 'Say what the owner of the dog did.'],
    phrases: ['One day, …', 'In the end, …'],
  },
  {
    id: 'exam-preliminary-email',
    title: 'A visitor to our class',
    genre: 'email',
    level: 'B1',
    words: { min: 90, max: 120 },
    minutes: 22,
    prompt:
      'Your friend Robin writes: “Good news! I can visit your school for a day next month. Is Monday or Friday better? Which lesson should I join? Shall we go to the cinema afterwards?” Write an email to Robin in about 100 words.',
    points: [
      'Say how you feel about the visit.',
      'Say which day is better, and why.',
      'Recommend a lesson.',
      'Say no to the cinema, and suggest something else.',
    ],
    phrases: ['I am so glad that …', 'Why don’t we …'],
  },
  {
    id: 'exam-preliminary-article',
    title: 'Learning something new',
    genre: 'article',
    level: 'B1',
    words: { min: 90, max: 120 },
    minutes: 22,
    prompt:
      'A website for young people wants articles about learning new skills. What have you learnt to do recently? Is it better to learn alone or with other people? Write your article in about 100 words.',
    points: [
      'Describe a skill that you have learnt.',
      'Say whether it is better to learn alone or with others, and why.',
    ],
    phrases: ['Have you ever …', 'In my opinion, …'],
  },
  {
    id: 'exam-preliminary-story',
    title: 'The box by the door',
    genre: 'story',
    level: 'B1',
    words: { min: 90, max: 120 },
    minutes: 22,
    prompt:
      'Your teacher has asked you to write a story. It must begin with this sentence: “When I got home, there was a large box by the door.” Write your story in about 100 words.',
    points: ['Say what was in the box.', 'Say how you felt at the end.'],
    phrases: ['To my surprise, …', 'A few minutes later, …'],
  },
  {
    id: 'exam-first-essay',
    title: 'Cooking at school',
    genre: 'essay',
    level: 'B2',
    words: { min: 140, max: 190 },
    minutes: 40,
    prompt:
      'Your class has been talking about skills for life. Your teacher has asked you to write an essay: “Every student should learn to cook at school. Do you agree?” Use both notes and an idea of your own, and give reasons for your view.',
    points: ['Write about health.', 'Write about time for other subjects.'],
    phrases: ['It is often said that …', 'On the other hand, …'],
  },
  {
    id: 'exam-first-review',
    title: 'A museum worth a visit',
    genre: 'review',
    level: 'B2',
    words: { min: 140, max: 190 },
    minutes: 40,
    prompt:
      'A travel website wants reviews of museums. Write a review of a museum that you have visited. Say what you can see there, what could be better, and whether you would recommend it to people of your age.',
    points: [
      'Describe what you can see in the museum.',
      'Say what could be better.',
      'Say whether you would recommend it.',
    ],
    phrases: ['What I liked most was …', 'I would recommend it to …'],
  },
  {
    id: 'exam-advanced-essay',
    title: 'Wasting less food',
    genre: 'essay',
    level: 'C1',
    words: { min: 220, max: 260 },
    minutes: 45,
    prompt:
      'You have listened to a discussion about how governments can reduce food waste. Three methods were mentioned: education, rules for supermarkets, and charges for household rubbish. Write an essay that discusses two of them. Explain which is more effective, and give reasons.',
    points: ['Discuss two methods of reducing food waste.', 'Explain which method is more effective, and why.'],
    phrases: ['It could be argued that …', 'On balance, …'],
  },
  {
    id: 'exam-advanced-proposal',
    title: 'Welcoming new students',
    genre: 'proposal',
    level: 'C1',
    words: { min: 220, max: 260 },
    minutes: 45,
    prompt:
      'Many international students at your college feel isolated in their first term. The principal has invited proposals. Write a proposal that outlines the difficulties, suggests what should be done, and explains how the college would benefit.',
    points: [
      'Outline the difficulties that new students face.',
      'Suggest what the college should do.',
      'Explain how the college would benefit.',
    ],
    phrases: ['The aim of this proposal is to …', 'I would strongly recommend …'],
  },
  {
    id: 'exam-ielts-chart',
    title: 'Task 1: travelling to work',
    genre: 'chart',
    level: 'B2',
    words: { min: 150, max: 220 },
    minutes: 20,
    prompt:
      'The chart shows how people in one city travelled to work in 2000, 2010 and 2020. Describe the most important information, and compare the figures. Write at least 150 words.',
    points: ['Give an overview of the main changes.', 'Compare the ways of travelling, with figures.'],
    phrases: ['Overall, …', 'By contrast, …'],
    chart: {
      kind: 'line',
      title: 'How people travelled to work',
      unit: '%',
      labels: ['2000', '2010', '2020'],
      series: [
        { name: 'Car', values: [60, 50, 35] },
        { name: 'Bus', values: [20, 24, 30] },
        { name: 'Bicycle', values: [5, 12, 20] },
        { name: 'On foot', values: [15, 14, 15] },
      ],
    },
  },
  {
    id: 'exam-ielts-essay',
    title: 'Task 2: one career or several',
    genre: 'essay',
    level: 'B2',
    words: { min: 250, max: 340 },
    minutes: 40,
    prompt:
      'Some people believe that it is best to stay in one career for life. Others think that people should change career several times. Discuss both views and give your own opinion, with reasons and examples. Write at least 250 words.',
    points: [
      'Discuss the advantages of staying in one career.',
      'Discuss the advantages of changing career.',
      'Give your own opinion.',
    ],
    phrases: ['Those who favour … argue that …', 'In my view, …'],
  },
];

/** A teacher's copy of an exam task has an id of its own, so the task is known by its words. */
export function examTaskOf(task: Pick<Task, 'prompt'> | null | undefined): { id: string; exam: Exam } | undefined {
  const id = EXAM_TASKS.find(({ prompt }) => prompt === task?.prompt)?.id ?? '';
  const exam = EXAMS.find((each) => id.startsWith(`exam-${each.id}-`));
  return exam && { id, exam };
}
