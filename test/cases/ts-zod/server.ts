import { exec } from 'node:child_process';
import express from 'express';
import { z } from 'zod';
import { Collection } from 'mongodb';

const base = z.object({ id: z.string().uuid().optional(), size: z.coerce.number().int().min(1) });
const job = base.extend({
  title: z.string().min(1).trim(),
  format: z.enum(['png', 'jpg']).default('png'),
  slug: z.string().regex(/^[a-z-]+$/),
  tags: z.array(z.string()),
});

export function serve(jobs: Collection) {
  express().post('/jobs', async (req, res) => {
    const input = job.parse(req.body);
    exec(`render ${input.title.trim()}`); // expect: CWE-78
    exec(`render ${input.tags.join(' ')}`); // expect: CWE-78
    exec(`render ${input.id} ${input.size} ${input.format} ${input.slug}`); // clean: CWE-78
    await jobs.findOne({ title: input.title }); // clean: CWE-943
    await jobs.insertOne(input); // clean: CWE-915

    const { data } = job.safeParse(req.query);
    exec(`render ${data.title}`); // expect: CWE-78
    exec(`render ${data.format}`); // clean: CWE-78
    res.end();
  });
}
