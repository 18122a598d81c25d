import type { Turn } from '../../../../contract/tool-requests.js'
import { ownTexts } from '../../../chat/bubbles.js'
import { matchCase } from '../../../text/tidy.js'
import { inVoice, type Mood } from '../voice/in-voice.js'
import { learnVoice } from '../voice/learn-voice.js'

export type Retype = (text: string, place: number) => string

/** Types a line as the user would. With nothing of theirs to go on, it follows the case of `sample`. */
export function retyper(task: { chat: Turn[]; voice?: string[] | null }, mood: Mood, sample: string): Retype {
  const voice = learnVoice(ownTexts(task.voice, task.chat))
  return (text, place) => (voice ? inVoice(text, voice, { mood, place }) : matchCase(text, sample))
}
