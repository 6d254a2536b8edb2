import { plainWords } from '../../input/text';

/** A folder counted from the top, or a piece of the file's own name: all of it, or before or after its " - ". */
export type Place = `folder-${number}` | 'before-dash' | 'after-dash' | 'file';

export interface NamePlace {
  place: Place;
  /** The name that it gives each path; empty where it gives none. */
  names: string[];
  score: number;
}

/** Words for the work and for where it is kept, which are in nobody's name. Model-written. */
const WORK_WORDS = new Set(
  `essay essays homework hw assignment assignments task writing composition draft final copy document doc untitled file files
  submitted submission submissions working work student students class classes group year grade period term unit week lesson
  english exam test answer answers letter story report review article text late downloads folder topic version
  devoir devoirs redaction copie classe anglais sans titre tarea redaccion ensayo trabajo copia documento clase ingles archivos
  enviados redacao tarefa trabalho turma arquivos compito compiti tema inglese hausaufgabe aufsatz aufgabe dokument kopie klasse
  englisch huiswerk opstel praca domowa wypracowanie klasa odev сочинение эссе задание документ класс 作文 宿題 作业`.split(
    /\s+/,
  ),
);
const MAY_BE_SURNAME = /^(Story|English|Ingl[eé]s|Copy|Late|Class|Grade|Letter|Week|Work|Test|Tema|Lesson)$/;
/** They make a title of "My Town" or "A Day Out". */
const TITLE_WORD = /^(my|a|an|our|why|how|what) |\b(the|of|about|for|and|with|in|to|is|at)\b/;
/** These belong to the word after them, though "My" and "An" are names too. */
const DETERMINER = /^(my|our|the|an?|new|mi|mon|ma|meine?|meu|minha|moj[ae]|мо[её])$/i;
const DASH = /\s+[-–—]\s+/;
const COPY_NUMBER = /\s*\(\d{1,2}\)$/;
/** With fewer files than this, a word that they all have may be a family's name. */
const FILES_THAT_SHARE_NO_NAME = 4;

const wordsOf = (piece: string): string[] => piece.split(' ').filter(Boolean);
const isWork = (word: string): boolean =>
  plainWords(word)
    .split(' ')
    .every((plain) => WORK_WORDS.has(plain));
const isCapitalised = (word: string): boolean => /^[\p{Lu}\p{Lo}]/u.test(word);

/** From 0 for what cannot be a name, to 1 for "Ana Ruiz". */
export function likenessOf(piece: string): number {
  const words = wordsOf(piece);
  const lettered = words.filter((word) => /\p{L}{2}|\p{Lo}/u.test(word));
  if (lettered.length === 0) return /\d{3}/.test(piece) ? 0.15 : 0;
  if (lettered.every(isWork)) return /^(student|pupil)\D?\d/i.test(piece) ? 0.5 : 0;
  if (lettered.some(isWork) || words.length > 6 || TITLE_WORD.test(plainWords(piece))) return 0.2;
  const capitals = lettered.filter(isCapitalised).length;
  const likeness = capitals > 1 ? 1 : capitals === lettered.length ? 0.85 : capitals === 0 ? 0.6 : 0.4;
  return /\d/.test(piece) ? likeness * 0.6 : likeness;
}

/** "essay1" and "My town" name the work. A number may be the school's own for the learner. */
export const isTitle = (piece: string): boolean => likenessOf(piece) <= 0.2 && !/^[\d -]{3,}$/.test(piece);

/** "Essay 1 Ana Ruiz" and "Essay 1 Ben Ito" give the part that varies. */
function varyingPart(pieces: string[]): string[] {
  const different = [...new Set(pieces.filter(Boolean))].map(wordsOf);
  const counts = new Map<string, number>();
  for (const word of different.flatMap((words) => [...new Set(words.map((word) => word.toLowerCase()))])) {
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return pieces.map((piece) => {
    const all = wordsOf(piece);
    const isShared = (word: string): boolean =>
      different.length > 1 && (counts.get(word.toLowerCase()) ?? 0) > 0.75 * different.length;
    const isNoName = (word: string): boolean =>
      !isCapitalised(word) ||
      /\d/.test(word) ||
      different.length >= FILES_THAT_SHARE_NO_NAME ||
      all.filter((other) => !isShared(other)).length > 1;
    const isTask = (word: string): boolean =>
      isWork(word) &&
      (!MAY_BE_SURNAME.test(word) ||
        (counts.get(word.toLowerCase()) ?? 0) > 2 ||
        all.filter((other) => !isWork(other)).length > 1);
    const isSpare = (word: string, at: number): boolean =>
      isTask(word) || (isShared(word) && isNoName(word)) || (/^\d+$/.test(word) && isWork(all[at - 1] ?? ''));
    const opensTitle = (word: string, at: number): boolean =>
      DETERMINER.test(word) && (at === 0 || !isCapitalised(word) || isShared(word));
    const kept = all.map((word, at) => {
      const next = all[at + 1];
      return next !== undefined && opensTitle(word, at) ? !isSpare(next, at + 1) : !isSpare(word, at);
    });
    const name = all.slice(kept.indexOf(true), kept.lastIndexOf(true) + 1).join(' ');
    return likenessOf(name) >= (different.length > 1 ? 0.3 : 0.85) ? name : piece;
  });
}

function piecesOf(path: string): Map<Place, string> {
  const tidy = (piece = ''): string => piece.replaceAll('_', ' ').replace(/\s+/g, ' ').trim();
  const folders = path.split('/').map(tidy);
  const file = (folders.pop() ?? '').replace(/(\.(docx?|odt|pdf|txt))*\.\w+$/i, '').replace(COPY_NUMBER, '');
  const pieces = new Map<Place, string>(folders.map((folder, depth) => [`folder-${depth}`, folder]));
  const sides = file.replace(/^copy of /i, '').split(DASH);
  if (sides.length > 1) pieces.set('before-dash', tidy(sides[0])).set('after-dash', tidy(sides.at(-1)));
  // In "essay-ana-ruiz" a hyphen is a space, and in "Anne-Marie" it is not.
  return pieces.set('file', !file.includes(' ') && file.split('-').some(isWork) ? file.replaceAll('-', ' ') : file);
}

/**
 * Where the learners' names may be, best first: in the part of the paths that varies and reads like names.
 * `expected` is the place that the paths' shape suggests.
 */
export function namePlacesOf(paths: string[], expected?: Place): NamePlace[] {
  const pieces = paths.map(piecesOf);
  const places = [...new Set(pieces.flatMap((piece) => [...piece.keys()]))];
  const rank = (place: Place): number => ['before-dash', 'after-dash', 'file'].indexOf(place);
  return places
    .sort((a, b) => rank(a) - rank(b))
    .map((place, order) => {
      const names = varyingPart(pieces.map((piece) => piece.get(place) ?? ''));
      const different = [...new Set(names.filter(Boolean))];
      const likeness =
        different.reduce((sum, name) => sum + likenessOf(name) * (DASH.test(name) ? 0.3 : 1), 0) / different.length ||
        0;
      // Each learner may have a few files, so a few names are nearly as good as one for each file.
      const variety = different.length === 1 && paths.length > 1 ? 0.25 : (different.length / paths.length) ** 0.3;
      return { place, names, score: likeness * variety * (place === expected ? 2 : 1) * 0.9 ** (order ** 0.5) };
    })
    .sort((a, b) => b.score - a.score || rank(b.place) - rank(a.place));
}

/** A path that has nothing like a name in the first place takes the next best that varies. */
export function namesFrom(places: NamePlace[]): string[] {
  const useful = places.filter(({ names }, at) => at === 0 || names.length < 2 || new Set(names).size > 1);
  const files = places.find(({ place }) => place === 'file')?.names ?? [];
  return files.map((file, index) => {
    const names = useful.map(({ names }) => names[index] ?? '');
    return names.find((name) => likenessOf(name) > 0) ?? (names[0] || file);
  });
}
