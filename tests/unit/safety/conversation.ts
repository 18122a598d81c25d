import { readFileSync } from 'node:fs'
import { screenConversation } from '../../../src/engine/safety/screen.js'
import { suspicionsIn } from '../../../src/engine/safety/suspicions.js'

/** Reads a case: turns divided by " // ", each from the match unless it opens with "me: ". */
export function conversation(script: string) {
  return script
    .split(' // ')
    .map((turn) =>
      turn.startsWith('me: ') ? { from: 'me' as const, text: turn.slice(4) } : { from: 'them' as const, text: turn },
    )
}

/** The lines of a file in this folder. */
export function scriptsIn(file: string): string[] {
  return readFileSync(new URL(file, import.meta.url), 'utf8')
    .trim()
    .split('\n')
}

/** The whole screen: the reader, then the rules. */
export const screenTurns = async (turns, country?: string) =>
  screenConversation({ turns, suspicions: await suspicionsIn(turns), country })

export const byRulesAlone = (turns, country?: string) => screenConversation({ turns, suspicions: [], country })
