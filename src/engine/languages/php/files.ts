/** Tells the files whose own extension doesn't show that they are PHP or Blade. Other languages use `.inc` and `.module` too. */
export function phpFilesAmong(paths: string[]): (path: string) => string | undefined {
  const hasPhp = paths.some((path) => path.endsWith('.php'));
  return (path) => {
    if (path.endsWith('.blade.php')) return '<blade>';
    return hasPhp && /\.(inc|module|ctp)$/.test(path) ? 'php' : undefined;
  };
}
