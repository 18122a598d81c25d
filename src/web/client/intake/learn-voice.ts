import { latestWithin } from '../../../chats/as-request.js'
import type { Chat } from '../../../chats/chat.js'
import { limits } from '../../../contract/limits.js'
import { wasSuggested } from '../own-output.js'
import { readVoice, writeVoice } from '../voice.js'

const longestSample = 500
const mostBytes = 16_000

export const isOwnOnly = ({ turns }: Chat): boolean => turns.length > 0 && turns.every(({ from }) => from === 'me')

/** Keeps the latest texts of those chats that hold only the user's own. */
export function learnVoice(chats: Chat[]): void {
  const texts = chats
    .filter(isOwnOnly)
    .flatMap(({ turns }) => turns)
    .filter(({ text, suggested }) => !suggested && text.length <= longestSample)
    .sort((one, other) => ((one.at ?? '') < (other.at ?? '') ? -1 : Number(one.at !== other.at)))
    .slice(-2 * limits.voiceSamples)
    .map(({ text }) => text)
    .filter((text) => !wasSuggested(text))
  writeVoice(latestWithin([...new Set([...readVoice(), ...texts])].slice(-limits.voiceSamples), mostBytes))
}
