import { limits } from '../../../contract/limits.js'

export type Strength = 'none' | 'weak' | 'fair' | 'good'

const firstGuesses = /passw[o0]rd|qwerty|asdf|letmein|iloveyou|welcome|football|wingnote|1234|abcd/g
const fairLength = 8
const goodLength = 14

/** A rough measure: the length that is left without repeats, the user's own name and what anyone would try first. */
export function strengthOf(password: string, email: string): Strength {
  if (password.length < limits.passwordMin) return 'none'
  const [name = ''] = email.trim().toLowerCase().split('@')
  const lowered = password.toLowerCase()
  const { length } = (name.length > 2 ? lowered.replaceAll(name, '') : lowered)
    .replace(firstGuesses, '')
    .replace(/(.{1,16}?)\1{2,}/g, '$1')
  if (length < fairLength) return 'weak'
  return length < goodLength ? 'fair' : 'good'
}
