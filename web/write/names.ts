/** The names with more after them, each with a suffix if it is taken, in any case. */
export function withAddedNames(names: readonly string[], added: readonly string[]): string[] {
  const taken = new Set(names.map((name) => name.toLowerCase()));
  const free = (name: string): string => {
    let candidate = name;
    for (let suffix = 2; taken.has(candidate.toLowerCase()); suffix++) candidate = `${name}_${suffix}`;
    taken.add(candidate.toLowerCase());
    return candidate;
  };
  return [...names, ...added.map(free)];
}
