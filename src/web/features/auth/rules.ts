import { limits } from '../../../contract/limits.js'

const tooShort = `Password must be at least ${limits.passwordMin} characters`

export const emailRules = { validate: (email: string): true | string => email.trim() !== '' || 'Email is required' }

export const passwordRules = {
  required: tooShort,
  minLength: { value: limits.passwordMin, message: tooShort },
  maxLength: { value: limits.passwordMax, message: `Password must be at most ${limits.passwordMax} characters` },
}

export const passwordHint = `${tooShort} long`

/** For a password that is typed twice: a change to the first checks the second again. */
export const newPasswordRules = { ...passwordRules, deps: 'confirmPassword' as const }

export const confirmationRules = {
  ...passwordRules,
  validate: (again: string, { password }: { password: string }): true | string =>
    again === password || 'Passwords do not match',
}

export const unreachable = 'An unexpected error occurred. Please try again.'
