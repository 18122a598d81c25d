import type { SiteSettings } from '../../../contract/page-context.js'
import { plans, priceOf } from '../../../contract/plans.js'

export interface Question {
  question: string
  answer: string
  link?: { to: string; label: string }
}

/** The home page's questions, answered for this installation. */
export function questionsFor(site: SiteSettings): Question[] {
  return [
    { question: 'What does it cost?', answer: cost(site), link: { to: '/pricing', label: 'See the plans' } },
    {
      question: 'Who sees the messages I paste?',
      answer: `${
        site.modelProvider
          ? `They are sent to ${site.modelProvider}, whose model writes the answer and who may keep them for a time under its own terms.`
          : 'A model that runs on our own server reads them. They go to no AI company.'
      } Wingnote does not store or log them. It keeps only the matches, replies and notes about yourself that you choose to save. Screenshots and chat exports are read on your device, and only their words are sent.`,
      link: { to: '/privacy', label: 'Read the privacy policy' },
    },
    {
      question: 'Will it sound like me?',
      answer:
        'It follows the length, punctuation and emoji of your own messages in the chat. Tell it a little about yourself and it uses those facts; otherwise it is built to leave a blank for you to fill in. It sometimes misses, so read before you send and change any word you wouldn’t say out loud.',
    },
    {
      question: 'Isn’t this cheating?',
      answer:
        'It is about as much help as showing your phone to a friend. Use it to get past a blank screen, and send only what you mean. You are the one who has to turn up on the date.',
    },
    {
      question: 'Which dating apps does it work with?',
      answer:
        'Any that lets you copy a message or take a screenshot, and it opens chat exports from WhatsApp, Instagram and others. Wingnote runs in your browser, never connects to your dating accounts and never sends a message for you.',
    },
    {
      question: 'Can it tell whether they like me?',
      answer:
        'The Message Decoder tells you what their words support and how sure it is. It can’t read minds, and it won’t dress up a polite no as a maybe.',
    },
    {
      question: 'What if a chat turns nasty?',
      answer:
        'Every request is checked for signs of scams, abuse, threats and blackmail. If it finds one, you get a warning and help lines for your country. It misses things, so no warning does not mean that someone is safe. In an emergency, call 999.',
    },
  ]
}

function cost({ planMode, anonymousDaily }: SiteSettings): string {
  const trial = anonymousDaily > 0 ? ` You can try it here without an account, ${anonymousDaily} a day.` : ''
  if (planMode === 'beta') {
    return `Nothing. During the free beta every tool and tone is unlocked, with no monthly limit and no card.${trial}`
  }
  const { free, basic, pro } = plans
  return `The ${free.name} plan has ${free.usesPerMonth} uses a month and needs no card. ${basic.name} has ${basic.usesPerMonth} for ${priceOf('basic')} a month, and ${pro.name} has ${pro.usesPerMonth} for ${priceOf('pro')}, each with more tones and tools. A request that fails is never counted.${trial}`
}
