'use server';
import { exec } from 'node:child_process';
import { cookies } from 'next/headers';
import { redirect } from 'next/navigation';

export async function rename(form: FormData) {
  exec(`label ${form.get('name')}`); // expect: CWE-78
  exec(`theme ${(await cookies()).get('theme')?.value}`); // expect: CWE-78
  redirect(`/hives/${form.get('id')}`); // clean: CWE-601
}
