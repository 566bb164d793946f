import type { ModelAddress } from '../../core/agents.ts';
import { mostCostOf } from '../cost.ts';
import { modelName } from '../settings.ts';
import type { Spending } from '../spending.ts';
import { estimateTokens, noUsage } from './chat.ts';
import { type Caller, withRetries } from './faults.ts';
import { connect } from './providers.ts';

const AGENT = 'index';
/** Embeddings may take one part in this many of the budget. */
const BUDGET_PARTS = 10n;

/** Embeds text for the index, and charges each call to the scan. */
export async function openEmbedder(
  address: ModelAddress,
  patience: Caller['patience'],
  spending: Spending,
  signal: AbortSignal,
) {
  const model = (await connect(address)).embeddingModel(address.id);
  const caller = { address, prefix: 'AI_EMBEDDING', patience, hasAnswered: false, signal };
  let index = Math.max(-1, ...spending.stepsOf(AGENT).map((step) => step.index)) + 1;

  async function embed(values: string[]): Promise<number[][]> {
    const bytes = values.reduce((sum, text) => sum + Buffer.byteLength(text) + 8, 0);
    const most = mostCostOf(address.price, bytes, 0);
    let vectors: number[][] = [];
    const isWithinShare = spending.spentBy(AGENT) + most <= spending.budget / BUDGET_PARTS;
    const step =
      isWithinShare &&
      (await spending.pay({ agent: AGENT, index: index++, price: address.price, most, keep: 0n }, async () => {
        const result = await withRetries(caller, (abortSignal) => model.doEmbed({ values, abortSignal }));
        vectors = result.embeddings;
        const tokens = Math.max(0, Math.ceil(result.usage?.tokens ?? 0));
        const usage = { ...noUsage, input: tokens || estimateTokens(bytes) };
        return { usage, ...(!tokens && { estimated: true }), text: `Embedded ${values.length} texts.`, calls: [] };
      }));
    if (!step) throw new Error("The embeddings' share of the budget is spent.");
    return vectors;
  }
  return { id: modelName(address), embed };
}
