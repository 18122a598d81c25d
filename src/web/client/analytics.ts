export type AnalyticsEvent =
  | 'reply_generated'
  | 'reply_copied'
  | 'message_decoded'
  | 'conversation_starter'
  | 'message_coach'
  | 'user_signup'
  | 'user_login'

export function track(_event: AnalyticsEvent): void {}

/** Asks again whether analytics may run. */
export function reopenConsent(): void {}
