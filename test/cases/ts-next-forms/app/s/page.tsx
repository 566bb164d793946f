import { redirect } from 'next/navigation';
import { exec } from 'child_process';
import Link from 'next/link';
export async function generateMetadata({ searchParams }) {
  await fetch((await searchParams).u); // expect: CWE-918
}
export default async function Page(props) {
  const sp = await props.searchParams;
  async function go(fd: FormData) {
    'use server';
    exec('ping ' + fd.get('h')); // expect: CWE-78
    redirect(`/items/${fd.get('id')}`);
  }
  const html = { __html: sp.q };
  return <form action={go}><p>{sp.q}</p><Link href={`/a/${sp.q}`}>a</Link>
    <div dangerouslySetInnerHTML={html} /> {/* expect: CWE-79 */}
  </form>;
}
