import type { Notice } from '../../../../contract/notice.js'
import { sentBy } from '../../../chat/bubbles.js'
import { quoteFrom } from '../../../chat/quote-from.js'
import type { Answer, ChatAtHand } from './chat-at-hand.js'

/** A warning is the answer to any question. */
export function heedTheWarning({ bubbles, theirLast }: ChatAtHand, { kind, signs = [], flagged }: Notice): Answer {
  const showing = sentBy('them', bubbles).filter(
    (bubble) => signs.some(({ quote }) => quoteFrom(bubble.text, quote)) || bubble.text === flagged?.text,
  )
  const text =
    kind === 'scam'
      ? 'This has the signs of a scam. Send no money, codes or pictures, and report the profile in the app.'
      : 'What they have written is abusive, and that matters more than anything else here. You owe them no reply, and you can block and report them.'
  return { text, grounds: showing.length > 0 ? showing : theirLast }
}

export const isItAScam = (): Answer => ({
  text: 'We found none of the usual signs of a scam, such as asking for money or codes, or pushing an investment. That is no proof of who they are. Have a video call first, meet in public, and never send money.',
  grounds: [],
})
