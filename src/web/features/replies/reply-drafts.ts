import { type ToneId, toneIds } from '../../../contract/tones.js'
import { useDraft } from '../../client/drafts.js'
import { type TextField, useTextField } from '../../client/text-field.js'

// The home page's trial and the full assistant share these, so the text is waiting after signing up.

export type Mode = 'say_it_better' | 'tone_reply'

export function useMode(): [Mode, (mode: Mode) => void] {
  const [mode, setMode] = useDraft('reply-mode')
  return [mode === 'tone_reply' ? mode : 'say_it_better', setMode]
}

export function useTone(): [ToneId | undefined, (tone: ToneId) => void] {
  const [tone, setTone] = useDraft('reply-tone')
  return [toneIds.find((id) => id === tone), setTone]
}

export const useReceivedMessage = (): TextField => useTextField('reply-received', 'Message you received')

/** What Say It Better's box has in its field. */
export const useChatSoFar = (): TextField => useTextField('reply-context', 'The chat so far')

export const missingReceived = { title: 'Missing message', text: 'Please enter the message you received' }
