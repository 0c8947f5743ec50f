/** Whether the text is JSON as far as it goes. */
function isValidSoFar(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch (error) {
    return new RegExp(`Unexpected end of JSON input|at position ${text.length}\\b`).test(String(error));
  }
}

/**
 * What is wrong with a value that spans these lines, such as "is cut short". `JSON.parse` gives no position for an
 * unexpected token, so the line is found by halving.
 */
export function faultIn(lines: string[], firstLine: number): string {
  if (isValidSoFar(lines.join("\n").trimEnd())) return "is cut short";
  let [valid, invalid] = [0, lines.length];
  while (invalid - valid > 1) {
    const middle = (valid + invalid) >> 1;
    if (isValidSoFar(`${lines.slice(0, middle).join("\n")}\n`)) valid = middle;
    else invalid = middle;
  }
  return `has a fault on line ${firstLine + valid}`;
}
