import { z } from 'zod';
import { codeOf, messageOf } from '../../core/errors.ts';
import { Cache } from '../../engine/cache.ts';
import type { Release } from './lockfiles/read.ts';
import { askOsv, Timeout } from './osv-request.ts';
import { type Answers, idSchema, keyOf, type OsvRecord, recordSchema } from './records.ts';

const QUERIES_PER_BATCH = 1000;
const REQUESTS_AT_ONCE = 16;
const MAX_PAGES = 20;
const ANSWER_LIFE_MS = 60 * 60_000;
const OUTAGE_LIFE_MS = 5 * 60_000;

const listingSchema = z.object({ id: idSchema, modified: z.string().optional() });
type Listing = z.output<typeof listingSchema>;
const batchSchema = z.object({
  results: z.array(z.object({ vulns: z.array(listingSchema).default([]), next_page_token: z.string().optional() })),
});

/** A release's listings, a record or an outage. */
interface Remembered {
  at: number;
  listings?: Listing[];
  record?: OsvRecord;
  outage?: string;
}

async function forEach<Item>(items: Item[], work: (item: Item) => Promise<void>): Promise<void> {
  const queue = items.values();
  const drain = async () => {
    for (const item of queue) await work(item);
  };
  await Promise.all(Array.from({ length: REQUESTS_AT_ONCE }, drain));
}

async function listAdvisories(url: string, releases: Release[]): Promise<Map<Release, Listing[]>> {
  const found = new Map(releases.map((release): [Release, Listing[]] => [release, []]));
  let open: { release: Release; page_token?: string }[] = releases.map((release) => ({ release }));
  for (let page = 0; open.length > 0; page++) {
    if (page === MAX_PAGES) throw new Error('its reply has too many pages');
    const queries = open.map(({ release: { ecosystem, name, version }, page_token }) => ({
      package: { ecosystem, name },
      version,
      page_token,
    }));
    const { results } = batchSchema.parse(await askOsv(`${url}/v1/querybatch`, { queries }));
    if (results.length !== open.length) throw new Error("its reply doesn't answer every query");
    open = open.flatMap(({ release }, index) => {
      const { vulns = [], next_page_token: page_token } = results[index] ?? {};
      found.get(release)?.push(...vulns);
      return page_token ? [{ release, page_token }] : [];
    });
  }
  return found;
}

function causeOf(error: unknown): string {
  if (error instanceof SyntaxError || error instanceof z.ZodError) return "its reply isn't in OSV's form";
  return codeOf(error) ?? messageOf(error);
}

/** With `insists`, it tries even just after a timeout. */
export async function lookUpOnline(
  url: string,
  releases: Release[],
  cacheDir?: string,
  insists = false,
): Promise<Answers> {
  const cache = await Cache.open<Remembered>(cacheDir, 'advisories', `osv-1 ${url}`);
  const known = new Map<string, Remembered>();
  const recall = (key: string, life = Number.POSITIVE_INFINITY) => {
    const kept = cache?.get(key);
    return known.get(key) ?? (kept && Math.abs(Date.now() - kept.at) < life ? kept : undefined);
  };
  const remember = (key: string, value: Omit<Remembered, 'at'>) => {
    known.set(key, { at: Date.now(), ...value });
    cache?.set(key, { at: Date.now(), ...value });
  };
  const listingsOf = (release: Release) => recall(keyOf(release), ANSWER_LIFE_MS)?.listings;
  const recordKey = ({ id, modified }: Listing) => `${id} ${modified}`;
  const recordOf = (listing: Listing) =>
    recall(recordKey(listing), listing.modified ? undefined : ANSWER_LIFE_MS)?.record;

  let cause = insists ? undefined : recall('outage', OUTAGE_LIFE_MS)?.outage;
  const ask = <Item>(items: Item[], work: (item: Item) => Promise<void>) =>
    forEach(items, async (item) => {
      if (cause) return;
      await work(item).catch((error) => {
        cause ??= causeOf(error);
        if (error instanceof Timeout) remember('outage', { outage: cause });
      });
    });

  const unknown = releases.filter((release) => !listingsOf(release));
  const batches = Array.from({ length: Math.ceil(unknown.length / QUERIES_PER_BATCH) }, (_, index) =>
    unknown.slice(index * QUERIES_PER_BATCH, (index + 1) * QUERIES_PER_BATCH),
  );
  await ask(batches, async (batch) => {
    for (const [release, listings] of await listAdvisories(url, batch)) remember(keyOf(release), { listings });
  });
  const listed = new Map(
    releases.flatMap((release) => listingsOf(release) ?? []).map((each) => [recordKey(each), each]),
  );
  await ask(
    [...listed.values()].filter((listing) => !recordOf(listing)),
    async (listing) =>
      remember(recordKey(listing), { record: recordSchema.parse(await askOsv(`${url}/v1/vulns/${listing.id}`)) }),
  );

  const records: Answers['records'] = new Map();
  for (const release of releases) {
    const answer = listingsOf(release)?.map(recordOf);
    if (answer?.every((record) => record !== undefined)) records.set(keyOf(release), answer);
  }
  await cache?.save();
  const isWhole = records.size === releases.length;
  return {
    records,
    problems: isWhole ? [] : [`OSV couldn't be reached at ${new URL(url).host} (${cause ?? 'no answer'}).`],
  };
}
