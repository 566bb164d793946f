import { exec } from 'node:child_process';
import { NextResponse } from 'next/server';

export async function GET(request, { params }) {
  const { id } = await params;
  exec(`weigh ${id}`); // expect: CWE-78
  const next = request.nextUrl.searchParams.get('next');
  if (next) return NextResponse.redirect(next); // expect: CWE-601
  return NextResponse.redirect(new URL('/login', request.url)); // clean: CWE-601
}

export async function POST(request: Request) {
  const { name } = await request.json();
  if (!name) return new Response(`<p>${request.headers.get('x-yard')}</p>`); // clean: CWE-79
  return new Response(`<p>${name}</p>`, { headers: { 'Content-Type': 'text/html' } }); // expect: CWE-79
}

export const PUT = async (request) => {
  const { searchParams } = new URL(request.url);
  exec(`label ${searchParams.get('name')}`); // expect: CWE-78
  return NextResponse.json({ name: searchParams.get('name') }); // clean: CWE-79
};
