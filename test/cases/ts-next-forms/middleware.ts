import { NextResponse } from 'next/server';
export function middleware(request) {
  const n = request.nextUrl.searchParams.get('n');
  const url = request.nextUrl.clone();
  url.pathname = '/login';
  url.searchParams.set('from', request.nextUrl.pathname);
  if (!n) return NextResponse.redirect(url);
  return NextResponse.redirect(n); // expect: CWE-601
}
