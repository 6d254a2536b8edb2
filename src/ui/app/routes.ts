import { lazy, type ComponentType } from 'react';
import type { shell } from '../shared/messages/shell';
import type { ScreenProps } from '../shared/site/address';

export interface Route {
  Screen: ComponentType<ScreenProps>;
  title: keyof typeof shell.screens;
  /** The teachers' screens are not translated. */
  isEnglishOnly?: boolean;
  /** Shown with no header or footer. The screen supplies its own `<main>`. */
  bare?: boolean;
}

export const HOME = 'write';

/** The key is the first part of the address; a screen reads the rest from its props. */
export const ROUTES = new Map<string, Route>([
  ['write', { Screen: lazy(() => import('../screens/write/WriteScreen')), title: 'write' }],
  ['today', { Screen: lazy(() => import('../screens/today/TodayScreen')), title: 'today' }],

  ['prompts', { Screen: lazy(() => import('../screens/prompts/PromptsScreen')), title: 'prompts' }],
  ['drafts', { Screen: lazy(() => import('../screens/drafts/DraftsScreen')), title: 'drafts' }],
  ['progress', { Screen: lazy(() => import('../screens/progress/ProgressScreen')), title: 'progress' }],
  ['lessons', { Screen: lazy(() => import('../screens/lessons/LessonsScreen')), title: 'lessons' }],
  ['practice', { Screen: lazy(() => import('../screens/practice/PracticeScreen')), title: 'practice' }],
  ['settings', { Screen: lazy(() => import('../screens/settings/SettingsScreen')), title: 'settings' }],

  [
    'teacher',
    { Screen: lazy(() => import('../screens/teacher/TeacherScreen')), title: 'teacher', isEnglishOnly: true },
  ],
  [
    'projector',
    {
      Screen: lazy(() => import('../screens/teacher/demo/ProjectorScreen')),
      title: 'teacher',
      isEnglishOnly: true,
      bare: true,
    },
  ],
  ['task', { Screen: lazy(() => import('../screens/shared-task/SharedTaskScreen')), title: 'prompts' }],

  ['embed', { Screen: lazy(() => import('../screens/embed/EmbedScreen')), title: 'write', bare: true }],
]);

export const NAVIGATION = [
  'write',
  'prompts',
  'drafts',
  'progress',
  'lessons',
  'practice',
  'teacher',
  'settings',
] as const;
