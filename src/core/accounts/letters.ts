import type { Letter } from '../mail/queue-mail.js'

// None quotes a username: anyone can register another's address, and would be writing to them in our name.

export const verificationLetter: Letter = {
  subject: 'Verify your email for Wingnote',
  paragraphs: [
    'Welcome to Wingnote. Please tell us that this address is yours, so that we can reach you about your account.',
  ],
  button: { label: 'Verify my email', path: '/verify-email' },
  postscript: "The link works for 24 hours. If you didn't sign up, leave it alone.",
}

export const resetLetter: Letter = {
  subject: 'Reset your Wingnote password',
  paragraphs: ['Someone asked to reset the password of your Wingnote account. If it was you, choose a new one here.'],
  button: { label: 'Choose a new password', path: '/reset-password' },
  postscript:
    "The link works once, within an hour. If you didn't ask for it, do nothing and your password stays as it is.",
}

export const passwordChangedLetter: Letter = {
  subject: 'Your Wingnote password was changed',
  paragraphs: [
    'Your account has a new password, and every device has been logged out. If that was you, there is nothing more to do.',
    "If it wasn't, someone else can read this mailbox. Change its password first, then take your account back.",
  ],
  button: { label: "It wasn't me", path: '/forgot-password' },
}
