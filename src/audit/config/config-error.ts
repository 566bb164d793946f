/** `.proofline.yml` can't be used. The message names the line and the key. */
export class ConfigError extends Error {
  override readonly name = 'ConfigError';
}
