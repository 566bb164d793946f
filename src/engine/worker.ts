export { lowerFiles } from './read/lower-file.ts';
