/** Marks a file's top level. Directives are tags too, so this one isn't a string that code could open with. */
export const HAS_DEFAULT_EXPORT = '<default export>';
