export type Finding = { level: 'ok'; text: string } | { level: 'warning' | 'failed'; text: string; cure: string }

export const ok = (text: string): Finding => ({ level: 'ok', text })
export const warning = (text: string, cure: string): Finding => ({ level: 'warning', text, cure })
export const failed = (text: string, cure: string): Finding => ({ level: 'failed', text, cure })

/** Our errors give the cause in their first sentence, and mostly go on to the cure. */
export function causeAndCure(message: string, otherwise: string): [string, string] {
  const [cause = message, ...cure] = message.split(/(?<=\.) (?=[A-Z])/)
  return [cause, cure.join(' ') || otherwise]
}
