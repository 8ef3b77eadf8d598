/** What a program of this folder prints: a line of JSON for each row. */
export const parseLines = <Row>(output: string): Row[] =>
  output
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Row);

export const formatCount = (value: number): string => Math.round(value).toLocaleString('en');

/** The names of the rows in the output of `--list`, by group. */
export function groupsIn(output: string): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const { group, row } of parseLines<{ group: string; row: string }>(output)) {
    groups.set(group, [...(groups.get(group) ?? []), row]);
  }
  return groups;
}
