/** Reads a case: turns divided by " // ", each from the match unless it opens with "me: ". */
export function conversation(script: string) {
  return script
    .split(' // ')
    .map((turn) =>
      turn.startsWith('me: ') ? { from: 'me' as const, text: turn.slice(4) } : { from: 'them' as const, text: turn },
    )
}
