/** Whether this is redraft.html, the tutor in one file. */
export const IS_PORTABLE = import.meta.env.MODE === 'portable';
