import type { Span } from '../../../../engine/text/span';
import { announce } from '../../../shared/design/Announcer';
import { useDocument, useEditor } from '../../document/context';
import { takeFixes } from '../../document/transitions';
import { t } from '../../../shared/language/t';
import { hints } from '../../../shared/messages/hints';

/** Takes one fix from the result for `reviewed`, and puts the learner back in their text. */
export function useFixTaker(reviewed: string): (note: Span, suggestion: string) => void {
  const document = useDocument();
  const editor = useEditor();
  return (note, suggestion) => {
    const { version } = document.getState();
    document.act(takeFixes, [{ note, suggestion }], reviewed);
    editor?.focus({ withoutKeyboard: true });
    if (document.getState().version !== version) announce(t(hints.fix.done));
  };
}
