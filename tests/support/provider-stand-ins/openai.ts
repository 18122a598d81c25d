import { schemaObjection } from './schema-rules.js'
import { type Failure, statedWaitSeconds, textFrom, type WireFormat } from './wire-format.js'

const failures: Record<Failure, [number, string]> = {
  'bad-key': [401, 'invalid_api_key'],
  'unknown-model': [404, 'model_not_found'],
  'out-of-quota': [429, 'insufficient_quota'],
  'rate-limited': [429, 'rate_limit_exceeded'],
  overloaded: [503, 'server_is_overloaded'],
  'too-long': [400, 'context_length_exceeded'],
  broken: [500, 'server_error'],
}
const forbidden =
  'allOf not if then else uniqueItems contains prefixItems patternProperties propertyNames minProperties maxProperties'

export const openai: WireFormat = {
  basePath: '/v1',
  route: /^\/v1\/responses$/,
  read: (body, headers) => ({
    key: headers.authorization?.replace('Bearer ', ''),
    modelId: body.model,
    system: textFrom(body.input, 'system', 'developer'),
    input: textFrom(body.input, 'user'),
    schema: body.text?.format?.schema,
    maxTokens: body.max_output_tokens,
  }),
  objection: (body) =>
    'temperature' in body
      ? 'temperature is not supported by reasoning models'
      : schemaObjection(body.text?.format?.schema, {
          forbidden: forbidden.split(' '),
          closedObjects: true,
          allRequired: true,
        }),
  completion({ text, reasoning, finish }) {
    const part =
      finish === 'refusal' ? { type: 'refusal', refusal: text } : { type: 'output_text', text, annotations: [] }
    return {
      id: 'resp_1',
      created_at: 1,
      model: 'stand-in',
      incomplete_details: finish === 'length' ? { reason: 'max_output_tokens' } : null,
      output: [
        ...(reasoning ? [{ type: 'reasoning', id: 'rs_1', summary: [{ type: 'summary_text', text: reasoning }] }] : []),
        ...(text ? [{ type: 'message', id: 'msg_1', role: 'assistant', content: [part] }] : []),
      ],
      usage: { input_tokens: 1, output_tokens: 1 },
    }
  },
  failure(failure, message) {
    const [status, code] = failures[failure]
    const headers = failure === 'rate-limited' ? { 'retry-after-ms': `${statedWaitSeconds * 1000}` } : undefined
    return { status, headers, body: { error: { message, type: code, code } } }
  },
  badRequest: (message) => ({ status: 400, body: { error: { message, type: 'invalid_request_error' } } }),
}
