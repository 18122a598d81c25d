import { APICallError } from 'ai'
import { Fault, type FaultKind } from './faults.js'

// Google words its per-minute limit as a quota too, so only these mean that waiting cannot help.
const spent = /insufficient_quota|billing_(?:error|hard_limit|not_active)|credit balance|usage limits|PerDay/i
const wrongKey = /API_KEY_INVALID|invalid_api_key|api key (?:not valid|expired)/i
const tooLong =
  /context[ _](?:length|size|window)|(?:prompt|input) is too long|exceeds the maximum number of tokens|max_model_len/i
const noSuchModel = /model_not_found|(?:unknown|invalid) model|model\b.{0,100}(?:not found|does not exist)/i
const brokenConnection = new Set(['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET', 'UND_ERR_RES_CONTENT_LENGTH_MISMATCH'])

const defaultWaitSeconds = 10
const longestWaitSeconds = 3600

/** Names the cause of whatever an SDK threw. */
export function diagnose(error: unknown): Fault {
  if (error instanceof Fault) return error
  if (connectionBroke(error)) return new Fault('dropped')
  if (!APICallError.isInstance(error)) return new Fault(error instanceof TypeError ? 'unreachable' : 'unreadable')
  if (error.statusCode === undefined) return new Fault('unreachable')
  const kind = kindOf(error.statusCode, error.responseBody ?? '')
  return new Fault(kind, kind === 'busy' ? secondsToWait(error) : undefined)
}

function kindOf(status: number, body: string): FaultKind {
  if (status < 400) return body.trim() === '' ? 'empty' : 'unreadable'
  if (status === 402 || spent.test(body)) return 'outOfQuota'
  if (status === 429 || status === 503 || status === 529) return 'busy'
  if (status === 404 || noSuchModel.test(body)) return 'unknownModel'
  if (status === 401 || status === 403 || wrongKey.test(body)) return 'badKey'
  if (status === 413 || tooLong.test(body)) return 'overflow'
  if (/content_(?:filter|policy)|invalid_prompt/.test(body)) return 'refused'
  // Some servers answer 500 or 501 to a schema that they cannot use.
  if (/response_format|json_schema|grammar/.test(body)) return 'rejected'
  return status >= 500 || status === 408 ? 'broken' : 'rejected'
}

function connectionBroke(error: unknown): boolean {
  if (!(error instanceof Error)) return false
  return ('code' in error && brokenConnection.has(String(error.code))) || connectionBroke(error.cause)
}

function secondsToWait({ responseHeaders: headers = {}, responseBody = '' }: APICallError): number {
  const stated = [
    Number(headers['retry-after-ms']) / 1000,
    Number(headers['retry-after']),
    (Date.parse(headers['retry-after'] ?? '') - Date.now()) / 1000,
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(responseBody)?.[1]),
  ].find(Number.isFinite)
  return Math.min(Math.max(Math.ceil(stated ?? defaultWaitSeconds), 1), longestWaitSeconds)
}
