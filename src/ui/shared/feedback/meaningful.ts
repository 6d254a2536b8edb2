/** The traits were learnt from whole essays. A shorter text holds too little of each. */
export const MIN_TRAIT_WORDS = 100;
