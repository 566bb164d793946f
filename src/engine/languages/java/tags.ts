/** The tag of a method that has no body. */
export const ABSTRACT = 'abstract';

/** A method's first tags name the types of its parameters, in order. */
export const parameterTag = (type: string) => `:${type}`;
