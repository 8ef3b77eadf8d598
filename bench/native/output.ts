/** What a program of this folder prints: a line of JSON for each row. */
export const parseLines = <Row>(output: string): Row[] =>
  output
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Row);

export const formatCount = (value: number): string => Math.round(value).toLocaleString('en');
