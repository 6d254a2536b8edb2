import { message, translated } from '../language/translated';

/** The page around the tutor in a SCORM package. */
const english = {
  frame: 'Writing tutor',
  bar: 'Your course',
  fileName: 'my-text.txt',
  actions: {
    handIn: 'Hand in',
    handInAnyway: 'Hand in anyway',
    handInUnchecked: 'Hand in with no grade',
    endTest: 'End the test and hand in',
    keepWriting: 'Back to my text',
    tryAgain: 'Try again',
    save: 'Save my text',
    download: 'Download',
    others: 'My other texts',
    choose: 'Go on with this text',
    chooseTimed: 'Start the test with this text',
    startAgain: 'Start a new text',
    look: 'Open in the tutor',
    reopen: 'Open the activity again',
    stay: 'No, go on here',
  },
  status: {
    completion: message(
      'Write at least {words, plural, one {# word} other {# words}}. Then press Hand in.',
      (words: number) => ({ words }),
    ),
    level: message(
      'Your target is {target}, with at least {words, plural, one {# word} other {# words}}. Press Hand in when you are ready.',
      (target: string, words: number) => ({ target, words }),
    ),
    earlier: message(
      'Your grade so far is {score, number} out of 100. To send a new text, press Hand in.',
      (score: number) => ({ score }),
    ),
    empty: 'Write your answer first.',
    review: 'This is only a view. Nothing that you write here is saved or sent.',
  },
  choosing: {
    title: 'Which text do you want?',
    several: 'We found more than one text of yours. Read them, and choose one.',
    earlier: 'You wrote this before. You can use it, or start again. It has no grade now.',
    cut: 'This is only the first part. The whole text is on the computer where you wrote it.',
  },
  ending: { title: 'End the test?', text: 'You still have time. After you hand in, you cannot change your text.' },
  late: {
    title: 'Time is up',
    unsent:
      'This page has not handed in this text. If you wrote more on another computer, use that computer, or open the activity again. If not, hand it in now.',
    empty:
      'There is no text here, so nothing was handed in. If you wrote on another computer, use that computer. If not, tell your teacher.',
  },
  returning: {
    title: 'Did you work on this task somewhere else?',
    text: 'This page cannot see what you wrote on another computer. If you did, open the activity again to get your newest work.',
  },
  displaced: {
    title: 'You opened this task in another tab',
    text: 'This tab does not send anything now. Go on in the other tab, or open the activity again here.',
  },
  cut: {
    title: 'This is not your whole text',
    whole:
      'The end of your text is on the computer that you used before. Hand it in from there. If you cannot, write the end again here.',
    answered:
      'You have already handed in a text, and this first part cannot replace it. Use the computer that has your whole text.',
  },
  sending: 'We are sending your text to your course. Please keep this page open.',
  checking: { title: 'Handing in…', text: 'Redraft is reading your text. Please keep this page open.' },
  unchecked: {
    title: 'Your text is not handed in yet',
    text: 'Redraft could not check it. Check your internet connection and try again. Or your teacher can read it with no grade.',
  },
  doubting: {
    title: 'Hand in this text?',
    grade: message('It would get {score, number} out of 100.', (score: number) => ({ score })),
  },
  verdicts: {
    full: '',
    'below-target': message('This text is below your target, {target}.', (target: string) => ({ target })),
    'too-short': message(
      'This text is too short to pass. It needs at least {words, plural, one {# word} other {# words}}.',
      (words: number) => ({ words }),
    ),
    'too-long': 'This text is too long for Redraft to check.',
    'not-english': 'This text does not look like English. Write your own answer to the task, in English.',
    nonsense: 'Redraft could not read this text as sentences. Write your own answer to the task, in English.',
    'copies-prompt': 'Much of this text is copied from the task. Write your own answer to the task, in English.',
    repeated: 'Much of this text says the same thing again.',
    'off-topic': 'This text does not seem to answer the task. Redraft can be wrong about this.',
    unchecked: 'Redraft could not check this text.',
  },
  noGrade: 'It gets no grade from Redraft, but your teacher can read it.',
  refused: {
    title: 'Your text is not handed in yet',
    retrying:
      'Your course has not confirmed that it has your text. Check your internet connection and keep this page open: we keep trying.',
    goingBack: 'If you go back to your text, we stop trying. Then press Hand in again when you are ready.',
  },
  finished: {
    title: 'You have finished',
    reviewTitle: 'Your work',
    grade: message('Your grade: {score, number} out of 100', (score: number) => ({ score })),
    noGrade: 'No grade from Redraft',
    news: {
      sent: 'Your text was sent to your course. You can close this page.',
      resent: 'Your course did not have the text that you handed in, so we sent it again.',
      returned: '',
      outranked:
        'Your new text was not handed in, because it would lower your grade. Your course keeps the earlier one.',
    },
    otherModels:
      'Redraft has changed since that grade, so a different grade does not mean that your English has changed.',
    newAttempt: 'To change your text, open this activity again. You may need to choose “Start a new attempt”.',
    handedIn: 'The text that you handed in',
    notHere: 'The text that earned this is in your teacher’s report.',
    other: 'Not handed in',
    unknown: 'Your saved text',
  },
  saving: {
    title: 'Save your text',
    text: 'Download it, or copy it if no file appears.',
    field: 'Your text',
  },
  problems: {
    unconnected: 'We cannot reach your course, so nothing is sent. Save your text and tell your teacher.',
    'draft-waiting': 'Your course does not have your newest draft yet. Keep this page open: we keep trying.',
    'lost-closed':
      'Your course does not have the best text that you handed in, and this attempt is closed. Start a new attempt and hand it in again, or tell your teacher.',
    lost: 'Your course does not have the last text that you handed in. Open this activity again later, or tell your teacher.',
    'too-long':
      'Your course can keep only the first part of this draft. Finish it on this computer: Hand in sends all of it.',
    'was-cut': 'This is only the first part of your text. The whole text is on the computer that you used before.',
    unreadable: 'We could not read the text that your course saved. Tell your teacher before you write it again.',
    'no-copy': 'This browser does not keep a copy of your text. Save it before you leave.',
    'no-report': 'Your course cannot show your text to your teacher. Save it, and send it to them.',
    'no-tutor': 'The tutor did not open. Check your internet connection, or tell your teacher.',
  },
};

export const launcher = translated('launcher', english, { inEnglish: ['fileName'] });
