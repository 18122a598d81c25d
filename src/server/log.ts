import { type DestinationStream, type Logger, pino } from 'pino'

export function createLog(destination: DestinationStream = process.stderr): Logger {
  return pino(
    {
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { error: withoutMessage },
    },
    destination,
  )
}

const deepestCause = 3

/** Libraries put prompts and bound values in an error's message and fields, so only its kind and origin are kept. */
function withoutMessage(error: unknown, depth = 0): object | undefined {
  if (!(error instanceof Error) || depth > deepestCause) return undefined
  const { code } = error as { code?: unknown }
  return {
    type: error.constructor.name,
    code: typeof code === 'string' && /^\w{1,40}$/.test(code) ? code : undefined,
    stack: framesOf(error),
    cause: withoutMessage(error.cause, depth + 1),
  }
}

function framesOf({ stack = '', message }: Error): string[] {
  // The stack opens with the message, whose own lines could pass for frames.
  const start = stack.indexOf(message)
  if (start === -1) return []
  return stack.slice(start + message.length).match(/(?<=^ {4}at ).+/gm) ?? []
}
