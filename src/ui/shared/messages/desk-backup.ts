/** What backups say about the teacher's desk, which is not translated. */
export const deskBackup = {
  /** By the name of the collection. */
  kinds: {
    classes: 'Classes',
    'class-sets': 'Class sets',
    'class-answers': 'Answers, with their marks and comments',
    'set-tasks': 'Tasks for classes',
    scales: 'Scales',
    comments: 'Comments in the bank',
    demos: 'Projector texts',
  },
  differences: (count: number): string =>
    `${count === 1 ? 'One thing' : `${count} things`} on the desk now ${count === 1 ? 'has' : 'have'} two versions. Both are kept.`,
  choose: 'Choose between them',
  due: 'Last step: keep a backup',
  whenDone: 'Redraft will download one when you have marked this set.',
  changed: 'The latest changes to this set are in no backup yet.',
  saved: 'A backup with this set was sent to your downloads',
  keep: 'Check that it arrived, and keep it somewhere safe: it holds every class, and has no password.',
  risks: {
    'may-ask': 'This browser may delete the desk when it needs space.',
    'not-kept': 'This browser may delete the desk when it needs space.',
    'seven-days': 'This browser can delete the desk after seven days without a visit, as in a holiday.',
    'on-disk': 'If you forget your passphrase or change computer, a backup is the only way back.',
  },
  install: 'How to stop that',
};
