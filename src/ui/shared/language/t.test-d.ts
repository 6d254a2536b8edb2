// The type checker runs this file: it fails if any of these mistakes is allowed.
import { level } from '../messages/level';
import { write } from '../messages/write';
import { t } from './t';

// @ts-expect-error There is no such key.
t(write.count.letters);
// @ts-expect-error The values are missing.
t(write.count.words);
// @ts-expect-error A value has the wrong name.
t(write.count.words, { words: 2 });
// @ts-expect-error A plural needs a number.
t(write.count.words, { count: 'two' });
// @ts-expect-error This message has no values.
t(write.check, { count: 2 });
// @ts-expect-error A choice of messages needs the values of each.
t(level.flags[Math.random() < 0.5 ? 'too-short' : 'too-long'].text, { fewest: 15 });
