import type { SendMailOptions } from 'nodemailer'
import { encodeWord } from 'nodemailer/lib/mime-funcs'
import type { Mail } from './mail.js'

const encodedWordLength = 52

export function toMessage({ to, replyTo, subject, text, html, oneClickUrl }: Mail, from: string): SendMailOptions {
  return {
    from,
    // As a string, an address would be read as a list.
    to: { name: '', address: to },
    replyTo: replyTo && { name: '', address: replyTo },
    // A subject that only looks encoded would be decoded by its reader, unless it really is encoded.
    subject: subject.includes('=?') ? encodeWord(subject, 'B', encodedWordLength) : subject,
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
