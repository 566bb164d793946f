// What the IR says for a language with declared types.

/** The field of an instance whose class has a fixed set of objects, as an enum has. No input can be one of them. */
export const SCALAR = '<scalar>';

/** The field that holds a method for calls with so many arguments. A library's models go by the name alone. */
export const overload = (name: string, arity: number) => `${name}/${arity}`;

export const withoutArity = (field: string) => field.replace(/\/\d+$/, '');
