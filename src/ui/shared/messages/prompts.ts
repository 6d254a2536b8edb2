import genresJson from '../../../../content/messages/learner/genres.json' with { type: 'json' };
import promptsJson from '../../../../content/messages/learner/prompts.json' with { type: 'json' };
import { section } from '../language/message';

export const genres = section('genres', genresJson);
export const prompts = section('prompts', promptsJson);
