import { lazy, type ComponentType, type ReactElement } from 'react';
import type { ScreenProps } from '../../shared/site/address';
import { useHandedOver } from '../../state/opening/hand-over';
import { DeskHome } from './DeskHome';
import { Missing } from './desk/parts';
import { UndoBar } from './desk/undo';
import { Receipt } from './import/Receipt';
import { receive } from './import/receive';

/** By the part of the address after `#/teacher/`. Each gets the parts after that. */
const SCREENS = new Map<string | undefined, ComponentType<ScreenProps>>([
  [undefined, DeskHome],
  ['demo', lazy(() => import('./demo/DemoScreen'))],
  ['set-task', lazy(() => import('./tasks/TaskFormScreen'))],
  ['task', lazy(() => import('./tasks/TaskScreen'))],
  ['mark', lazy(() => import('./import/MarkScreen'))],
  ['class', lazy(() => import('./class/ClassScreen'))],
  ['term', lazy(() => import('./term/TermScreen'))],
  ['teach-scale', lazy(() => import('./scale/TeachScreen'))],
  ['scale', lazy(() => import('./scale/ScaleScreen'))],
]);

export default function TeacherScreen({ path: [name, ...path], query }: ScreenProps): ReactElement {
  const Screen = SCREENS.get(name) ?? Missing;
  useHandedOver('#/teacher', receive);
  return (
    <>
      <Receipt />
      {/* eslint-disable-next-line react-hooks/static-components -- the map's components are made once */}
      <Screen key={path[0]} path={path} query={query} />
      <UndoBar />
    </>
  );
}
