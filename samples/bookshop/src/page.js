export function page(title, content) {
  return `<!doctype html><title>${title} | Bookshop</title><main><h1>${title}</h1>${content}</main>`;
}
