import { NextResponse, type NextRequest } from 'next/server';
import { sql } from '@vercel/postgres';
import { readFile } from 'node:fs/promises';
import { withAuth } from '../../../../lib/auth';
export const GET = withAuth(async (req, { params }) => {
  const { id } = await params;
  await sql.query(`select ${id}`); // expect: CWE-89
  await sql`select ${id}`;
  const to = req.nextUrl.searchParams.get('to') ?? '/';
  if (id) return NextResponse.redirect(new URL('/login', req.url));
  return NextResponse.redirect(new URL(to, req.url)); // expect: CWE-601
});
async function handler(request: Request) {
  const form = await request.formData();
  const { searchParams } = new URL(request.url);
  await readFile(`/d/${form.get('f')}`); // expect: CWE-22
  await fetch(searchParams.get('u')!); // expect: CWE-918
  await fetch(`https://api.example.com/x?q=${searchParams.get('u')}`);
  await fetch(`${process.env.API}/x/${encodeURIComponent(searchParams.get('u'))}`);
  const q = Object.fromEntries(searchParams);
  eval(q.a); // expect: CWE-94
  return new NextResponse(`<b>${form.get('n')}</b>`, { headers: { 'content-type': 'text/html' } }); // expect: CWE-79
}
export { handler as POST, handler as PUT };
