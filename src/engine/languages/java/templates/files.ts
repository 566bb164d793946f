const THYMELEAF = /(^|\/)(resources\/templates|WEB-INF)\/.*\.html$/i;
const MAPPER = /(Mapper|Dao|DAO)\.xml$|(^|\/)(mappers?|mybatis|sqlmaps?)\/.*\.xml$/;

/** Tells a Java project's Thymeleaf pages and MyBatis mappers by their paths, and gives their front ends' extensions. */
export function javaFilesAmong(paths: string[]): (path: string) => string | undefined {
  if (!paths.some((path) => path.endsWith('.java'))) return () => undefined;
  return (path) => (THYMELEAF.test(path) ? '<thymeleaf>' : MAPPER.test(path) ? '<mybatis>' : undefined);
}
