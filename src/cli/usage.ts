/** The command line can't be used. The message says what to change. */
export class UsageError extends Error {}

export const usage = `Usage:
  proofline scan [PATH|ZIP|URL] [options]   Scan a folder, a file, a zip or an https git URL (default: .)
  proofline serve                           Run the dashboard and its API
  proofline worker                          Run scans from the queue
  proofline login-link                      Print a one-time sign-in link for the operator

Options of scan:
  --format text|sarif|json   The form of the results (default: text)
  --fail-on SEVERITY         low, medium, high or critical (default: fail_on in .proofline.yml, or high)
  --base REF                 Report only what is new since HEAD branched from REF
  --threads N                How many threads read files (default: from the number of cores)
  --no-cache                 Neither read nor write the cache

Exit codes of scan:
  0   Nothing at or above --fail-on
  1   Findings at or above --fail-on
  2   The scan failed, or didn't finish
`;
