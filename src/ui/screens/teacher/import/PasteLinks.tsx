import type { ReactElement } from 'react';
import { t } from '../../../shared/language/t';
import { homework } from '../../../shared/messages/homework';
import { LinkBox } from '../../../state/opening/LinkBox';
import { receive, type Choices } from './receive';

export function PasteLinks(choices: Choices): ReactElement {
  const { label, hint } = homework.paste;
  return <LinkBox label={t(label)} hint={t(hint)} onOpen={(arrivals) => void receive(arrivals, choices)} />;
}
