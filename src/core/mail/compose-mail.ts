import type { Mail } from '../../gateways/mail/mail.js'
import type { Core } from '../core.js'
import type { ClaimedMail } from './claim-mail.js'
import { letterAsHtml } from './letter-as-html.js'
import { letterAsText } from './letter-as-text.js'
import type { ReadyLetter } from './ready-letter.js'
import { unsubscribeLinks } from './unsubscribe-token.js'

export async function composeMail(core: Core, mail: ClaimedMail): Promise<Mail> {
  const { button, ...words } = mail.letter
  const { operator, mail: addresses } = core.rules
  const query = mail.token ? `?token=${mail.token}` : ''
  const unsubscribe = mail.subscriberId ? unsubscribeLinks(core, mail.subscriberId) : undefined
  const letter: ReadyLetter = {
    ...words,
    button: button && { label: button.label, url: `${core.siteUrl()}${button.path}${query}` },
    unsubscribeUrl: unsubscribe?.page,
    sender: [operator.name ?? 'Wingnote', operator.address, addresses.supportEmail].filter(Boolean).join(' · '),
  }
  return {
    to: mail.to,
    replyTo: mail.replyTo ?? addresses.supportEmail,
    subject: letter.subject,
    text: letterAsText(letter),
    html: await letterAsHtml(letter),
    link: letter.button?.url,
    oneClickUrl: unsubscribe?.oneClick,
  }
}
