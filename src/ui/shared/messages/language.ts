import { translated } from '../language/translated';

export const language = translated('language', {
  title: 'Language',
  about: 'Buttons, explanations and lessons are in this language. Tasks, examples and your writing stay in English.',
  origin: 'An AI model wrote the translations, and no person has checked them. If something is unclear, try English.',
  failed: 'This language did not load. Connect to the internet, and then load the page again.',
});
