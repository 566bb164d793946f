/** Marks a file's top level. Directives are tags too, so this one isn't a string that code could open with. */
export const HAS_DEFAULT_EXPORT = '<default export>';

/** On a function whose decorated parameter is declared as a number or a boolean. */
export const scalarParameter = (position: number) => `scalar ${position}`;
