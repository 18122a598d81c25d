import type { SendMailOptions } from 'nodemailer'
import type { Mail } from './mail.js'

export function toMessage({ to, replyTo, subject, text, html, oneClickUrl }: Mail, from: string): SendMailOptions {
  return {
    from,
    // As a string, an address would be read as a list.
    to: { name: '', address: to },
    replyTo: replyTo && { name: '', address: replyTo },
    subject,
    text,
    html,
    headers: {
      // Keeps out-of-office replies away (RFC 3834).
      'Auto-Submitted': 'auto-generated',
      ...(oneClickUrl && { 'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click' }),
    },
    list: oneClickUrl ? { unsubscribe: oneClickUrl } : undefined,
  }
}
