'use server';
import { z } from 'zod';
import { PrismaClient } from '@prisma/client';
const g = globalThis as any;
const db = g.prisma ?? new PrismaClient();
const S = z.object({ id: z.coerce.number(), name: z.string() });
export const save = async (_p, fd: FormData) => {
  const r = S.safeParse(Object.fromEntries(fd));
  if (!r.success) return;
  await db.$executeRawUnsafe(`delete ${r.data.id}`);
  await db.$executeRawUnsafe(`delete ${r.data.name}`); // expect: CWE-89
  await db.user.update({ where: { id: 1 }, data: r.data });
  await db.user.update({ where: { id: 1 }, data: Object.fromEntries(fd) }); // expect: CWE-915
};
export async function other(input) {
  S.safeParse(input);
  await db.$executeRawUnsafe(`delete ${input.id}`); // expect: CWE-89
}
export async function other2(input) {
  const { success } = S.safeParse(input);
  if (!success) throw new Error('x');
  await db.$executeRawUnsafe(`delete ${input.id}`);
}
