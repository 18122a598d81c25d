export function clarityColour(score: number): string {
  if (score >= 8) return 'bg-green'
  return score >= 5 ? 'bg-amber-bar' : 'bg-post'
}
