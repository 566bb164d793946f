// What the IR says for a language with declared types.

/** The field of an instance whose class has a fixed set of objects, as an enum has. No input can be one of them. */
export const SCALAR = '<scalar>';

/** The field that holds a method for calls with so many arguments. A library's models go by the name alone. */
export const overload = (name: string, arity: number) => `${name}/${arity}`;

/** The field for arguments of exactly these types. Where an object has none, reading it reads the plain overload. */
export const exactOverload = (name: string, types: string[]) => `${overload(name, types.length)}(${types})`;

export const withoutTypes = (field: string) => field.replace(/(?<=\/\d+)\(.*\)$/, '');
export const withoutArity = (field: string) => field.replace(/\/\d+(\(.*\))?$/, '');
