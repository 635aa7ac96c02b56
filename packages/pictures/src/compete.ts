/**
 * Compares the readings of a file. Each gets a score for its evidence: how much of the file it explains, times how much
 * its result looks like a maze. Returns the leaders, best first: those with at least `margin` times the best score.
 * Ties keep their order, and a candidate without evidence is never a leader.
 */
export function compete<Candidate>(
  candidates: readonly Candidate[],
  evidenceOf: (candidate: Candidate) => number,
  margin: number = 1,
): Candidate[] {
  const ranked = candidates
    .map((candidate) => ({ candidate, evidence: evidenceOf(candidate) }))
    .filter(({ evidence }) => evidence > 0)
    .sort((a, b) => b.evidence - a.evidence);
  return ranked.filter(({ evidence }) => evidence >= margin * ranked[0].evidence).map(({ candidate }) => candidate);
}
