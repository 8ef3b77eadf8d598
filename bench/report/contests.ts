export interface Rival {
  readonly strategy: string;
  readonly cost: number;
}

/** Kernels named "<what>: <strategy>" are rivals. This gives them by <what>, cheapest first. */
export function contestsOf(kernels: Readonly<Record<string, number>> = {}): Map<string, Rival[]> {
  const contests = new Map<string, Rival[]>();
  for (const [name, cost] of Object.entries(kernels)) {
    const [, what, strategy] = /^(.+?): (.+)$/.exec(name) ?? [];
    if (!what || !strategy) continue;
    contests.set(
      what,
      [...(contests.get(what) ?? []), { strategy, cost }].sort((a, b) => a.cost - b.cost),
    );
  }
  return contests;
}
