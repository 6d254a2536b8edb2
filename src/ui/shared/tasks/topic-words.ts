const FILES = import.meta.glob<Record<string, string[]>>('../../../../content/topic-words/*.json', {
  eager: true,
  import: 'default',
});

export interface TopicWord {
  word: string;
  /** The words before it, the word in the form that it has there, and the words after it. */
  example: [string, string, string];
}

/** An example marks its word as "[word]", or as "[word|form]" where the form differs. */
export function topicWordsOf(taskId: string): TopicWord[] {
  return Object.values(FILES)
    .flatMap((file) => file[taskId] ?? [])
    .map((example) => {
      const [before = '', marked = '', after = ''] = example.split(/[[\]]/);
      const [word = '', form = word] = marked.split('|');
      return { word, example: [before, form, after] };
    });
}
