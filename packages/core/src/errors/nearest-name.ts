/** The name that `typed` most likely stands for, or undefined when none is close. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const word = typed.toLowerCase().slice(0, 40);
  let nearest: string | undefined;
  let fewestEdits = Math.max(2, word.length / 3) + 0.5;
  for (const name of names) {
    const candidate = name.toLowerCase();
    const overlaps = word.length >= 3 && (candidate.includes(word) || word.startsWith(candidate));
    const edits = Math.min(overlaps ? 1.5 : Infinity, editDistance(word, candidate));
    if (edits < fewestEdits && edits < word.length) {
      nearest = name;
      fewestEdits = edits;
    }
  }
  return nearest;
}

/** Levenshtein distance, one row of the table at a time. */
function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      row.push(Math.min(row[j] + 1, above[j + 1] + 1, above[j] + (a[i] === b[j] ? 0 : 1)));
    }
    above = row;
  }
  return above[b.length];
}
