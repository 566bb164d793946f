import { Parser } from 'htmlparser2';

const MAX_ITEMS = 500;

export interface Form {
  action: string;
  method: string;
  isMultipart: boolean;
  fields: { name: string; value: string; type: string }[];
}

export interface PageParts {
  links: string[];
  forms: Form[];
  /** From a `csrf-token` meta tag. */
  csrfToken?: string;
}

export function readPage(html: string): PageParts {
  const page: PageParts = { links: [], forms: [] };
  let form: Form | undefined;
  const parser = new Parser({
    onopentag(tag, { href, src, action = '', method = 'get', enctype = '', name, value = '', type = '', content }) {
      const link = tag === 'a' ? href : ['iframe', 'img'].includes(tag) ? src : undefined;
      if (link && page.links.length < MAX_ITEMS) page.links.push(link);
      if (tag === 'meta' && /^_?csrf(-token)?$/i.test(name ?? '')) page.csrfToken = content;
      if (tag === 'form' && page.forms.length < MAX_ITEMS) {
        const verb = method.toLowerCase() === 'post' ? 'POST' : 'GET';
        form = { action, method: verb, isMultipart: /multipart/i.test(enctype), fields: [] };
        page.forms.push(form);
      }
      if (!form || form.fields.length >= MAX_ITEMS) return;
      const last = form.fields.at(-1);
      if (tag === 'option' && last?.type === 'select') last.value ||= value;
      const isField = ['input', 'textarea', 'select', 'button'].includes(tag);
      if (isField && name && !form.fields.some((field) => field.name === name)) {
        form.fields.push({ name, value, type: tag === 'input' ? type.toLowerCase() : tag });
      }
    },
    onclosetag(tag) {
      if (tag === 'form') form = undefined;
    },
  });
  parser.end(html);
  return page;
}

export function isCsrfField({ name, type }: Form['fields'][number]): boolean {
  return type === 'hidden' && /csrf|xsrf|^_token$|authenticity_token|verificationtoken/i.test(name);
}
