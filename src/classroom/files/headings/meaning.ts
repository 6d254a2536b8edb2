export type Role = 'name' | 'surname' | 'text' | 'mark' | 'comment' | 'prompt' | 'genre' | 'author' | 'id';

/** `other` is what an export adds, and is never an answer. */
export type Meaning = Role | 'first-name' | 'email' | 'username' | 'id-number' | 'attempt' | 'other';
