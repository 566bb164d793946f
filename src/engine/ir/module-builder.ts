import { type Constant, type IrFunction, type IrImport, type IrModule, NONE, Op } from './ir.ts';

export interface Span {
  start: number;
  end: number;
}

/** An instruction whose operands and block still count from its function's start. */
export interface Instruction extends Span {
  op: Op;
  data: number;
  operands: number[];
  block: number;
  label: number;
}

function intern<Item>(items: Item[], indexes: Map<unknown, number>, key: unknown, item: Item): number {
  let index = indexes.get(key);
  if (index === undefined) {
    index = items.push(item) - 1;
    indexes.set(key, index);
  }
  return index;
}

function findLineStarts(text: string): Int32Array {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return Int32Array.from(starts);
}

/** Collects a file's functions, and flattens them into one module. */
export class ModuleBuilder {
  readonly functions: IrFunction[] = [];
  readonly variableOwners: number[] = [];
  private readonly instructions: Instruction[] = [];
  private readonly operandStart: number[] = [0];
  private readonly operands: number[] = [];
  private readonly predecessorStart: number[] = [0];
  private readonly predecessors: number[] = [];
  private readonly names: string[] = [];
  private readonly constants: Constant[] = [];
  private readonly imports: IrImport[] = [];
  private readonly nameIndexes = new Map<unknown, number>();
  private readonly constantIndexes = new Map<unknown, number>();
  private readonly importIndexes = new Map<unknown, number>();

  name(text: string): number {
    return intern(this.names, this.nameIndexes, text, text);
  }

  constant(value: Constant): number {
    return intern(this.constants, this.constantIndexes, value, value);
  }

  constantAt(index: number): Constant | undefined {
    return this.constants[index];
  }

  import(request: IrImport): number {
    const key = `${request.specifier}\n${request.member}\n${request.isPrefix}`;
    return intern(this.imports, this.importIndexes, key, request);
  }

  /** Appends a finished function, and moves its value and block numbers to their place in the module. */
  add(info: IrFunction, instructions: Instruction[], predecessors: number[][]): void {
    const firstValue = this.instructions.length;
    const firstBlock = this.predecessorStart.length - 1;
    for (const instruction of instructions) {
      instruction.block += firstBlock;
      this.instructions.push(instruction);
      for (const operand of instruction.operands) this.operands.push(operand + firstValue);
      this.operandStart.push(this.operands.length);
    }
    for (const blocks of predecessors) {
      for (const block of blocks) this.predecessors.push(block + firstBlock);
      this.predecessorStart.push(this.predecessors.length);
    }
    info.firstValue = firstValue;
    info.endValue = this.instructions.length;
    info.firstBlock = firstBlock;
    info.endBlock = firstBlock + predecessors.length;
    info.parameters = info.parameters.map((value) => value + firstValue);
    info.inputs = info.inputs.map((value) => value + firstValue);
    for (const gather of info.gathers) gather.value += firstValue;
    if (info.keywordGather !== undefined) info.keywordGather += firstValue;
    if (info.receiver !== NONE) info.receiver += firstValue;
  }

  finish(text: string): IrModule {
    const count = this.instructions.length;
    const op = new Uint8Array(count);
    const [data, block, label, start, end] = [0, 0, 0, 0, 0].map(() => new Int32Array(count)) as Columns;
    this.instructions.forEach((instruction, value) => {
      op[value] = instruction.op;
      data[value] = instruction.data;
      block[value] = instruction.block;
      label[value] = instruction.label;
      start[value] = instruction.start;
      end[value] = instruction.end;
    });
    return {
      op,
      data,
      block,
      label,
      start,
      end,
      operandStart: Int32Array.from(this.operandStart),
      operands: Int32Array.from(this.operands),
      predecessorStart: Int32Array.from(this.predecessorStart),
      predecessors: Int32Array.from(this.predecessors),
      names: this.names,
      constants: this.constants,
      imports: this.imports,
      functions: this.functions,
      variableOwners: this.variableOwners,
      lineStarts: findLineStarts(text),
    };
  }
}

type Columns = [Int32Array, Int32Array, Int32Array, Int32Array, Int32Array];

/** Points every use of a phi that only ever has one value at that value. */
export function removeNeedlessPhis(instructions: Instruction[], phis: number[]): void {
  const replacements = new Map<number, number>();
  const resolve = (value: number): number => {
    let current = value;
    for (let next = replacements.get(current); next !== undefined; next = replacements.get(current)) current = next;
    return current;
  };
  for (let changed = true; changed; ) {
    changed = false;
    for (const phi of phis) {
      const instruction = instructions[phi] as Instruction;
      if (instruction.op !== Op.Phi) continue;
      const [only, ...others] = new Set(instruction.operands.map(resolve).filter((operand) => operand !== phi));
      if (only === undefined || others.length > 0) continue;
      replacements.set(phi, only);
      Object.assign(instruction, { op: Op.Merge, operands: [] });
      changed = true;
    }
  }
  if (replacements.size === 0) return;
  for (const { operands } of instructions) {
    for (let index = 0; index < operands.length; index++) operands[index] = resolve(operands[index] as number);
  }
}
