import { useEffect, useEffectEvent, type RefObject } from 'react';
import { FRAME_HEIGHT } from '../../../lms/embed-address';
import { post, readHostMessage, type FrameMessage, type HostMessage } from '../../../lms/messages';
import { languageStore } from '../../shared/language/store';

/** `origin` is undefined where the address names no host; then nothing is sent, and nothing is heard. */
export function tellHost(origin: string | undefined, message: FrameMessage): void {
  if (origin) post(parent, origin, message);
}

/** Hears valid messages from the parent page at `origin`, answers others with their fault, and says when it is ready. */
export function useHost(origin: string | undefined, onMessage: (message: HostMessage) => void): void {
  const hear = useEffectEvent((event: MessageEvent) => {
    const reading = event.source === parent && event.origin === origin ? readHostMessage(event.data) : undefined;
    if (reading?.message) onMessage(reading.message);
    else if (reading) tellHost(origin, { type: 'error', message: reading.fault });
  });
  useEffect(() => {
    const listener = (event: MessageEvent): void => hear(event);
    addEventListener('message', listener);
    tellHost(origin, { type: 'ready' });
    return () => removeEventListener('message', listener);
  }, [origin]);
}

/** Tells the host of each change of language, so that a page around the frame can follow. */
export function useLanguageReports(origin: string | undefined): void {
  useEffect(
    () =>
      languageStore.subscribe(({ chosen }, before) => {
        if (chosen !== before.chosen) tellHost(origin, { type: 'language', language: chosen });
      }),
    [origin],
  );
}

/** Reports the height at which `content` would need no scrolling. */
export function useHeightReports(origin: string | undefined, content: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const element = content.current;
    if (!element || parent === window) return;
    const observer = new ResizeObserver(() => {
      const height = Math.max(FRAME_HEIGHT, Math.ceil(element.getBoundingClientRect().height));
      tellHost(origin, { type: 'height', height });
      // Canvas's own message. A pasted frame does not know its host, and a height is all that this gives away.
      parent.postMessage({ subject: 'lti.frameResize', height }, '*');
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [origin, content]);
}
