import { Op } from '../ir/ir.ts';
import type { Api } from '../modelling/api.ts';
import type { Catalogue } from '../modelling/catalogue.ts';
import type { LinkedFunction, Program } from './program.ts';

/**
 * A token is one thing that a value may be. The token of an object or a function is the value that makes it.
 * After those come the places in libraries, then the input that they give, then each function's own instance.
 */
export class Tokens {
  private readonly firstApi: number;
  private readonly firstSource: number;
  private readonly firstInstance: number;

  constructor(
    private readonly program: Program,
    private readonly catalogue: Catalogue,
  ) {
    this.firstApi = program.size;
    this.firstSource = this.firstApi + catalogue.apis.length;
    this.firstInstance = this.firstSource + catalogue.apis.length;
  }

  /** The tokens of a value that comes from a place in a library. */
  of(place: Api): number[] {
    return place.withTypes().flatMap(({ id, sources, next, call, get, set, isShared }) => {
      const isUseful = next.size > 0 || call || get || set || isShared;
      return [...(isUseful ? [this.firstApi + id] : []), ...(sources.length > 0 ? [this.firstSource + id] : [])];
    });
  }

  instanceOf(maker: LinkedFunction): number {
    return this.firstInstance + maker.index;
  }

  isValue(token: number): boolean {
    return token < this.firstApi;
  }

  function(token: number): LinkedFunction | undefined {
    return token < this.firstApi && this.program.op(token) === Op.Closure
      ? this.program.functionMadeBy(token)
      : undefined;
  }

  api(token: number): Api | undefined {
    return token >= this.firstApi && token < this.firstSource ? this.catalogue.apis[token - this.firstApi] : undefined;
  }

  source(token: number): Api | undefined {
    const isSource = token >= this.firstSource && token < this.firstInstance;
    return isSource ? this.catalogue.apis[token - this.firstSource] : undefined;
  }
}
