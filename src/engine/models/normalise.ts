/** Scales weights into probabilities that sum to one. */
export function normalise(weights: number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0)
  return weights.map((weight) => weight / total)
}
