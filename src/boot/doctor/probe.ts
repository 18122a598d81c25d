import { type Readiness, readinessSchema } from '../../contract/model-status.js'
import { second } from '../../core/durations.js'

/** What answered at an address: Wingnote, something else, or nothing, with the system's code for why. */
export type Probe =
  | { found: 'wingnote'; readiness: Readiness; headers: Headers }
  | { found: 'other'; status: number; location: string | null }
  | { found: 'nothing'; code: string }

export async function probe(origin: string): Promise<Probe> {
  try {
    const response = await fetch(`${origin}/readyz`, { redirect: 'manual', signal: AbortSignal.timeout(10 * second) })
    const { status, headers } = response
    const { data } = readinessSchema.safeParse(await response.json().catch(() => undefined))
    return data
      ? { found: 'wingnote', readiness: data, headers }
      : { found: 'other', status, location: headers.get('Location') }
  } catch (error) {
    const { name, cause } = error as Error & { cause?: NodeJS.ErrnoException }
    return { found: 'nothing', code: name === 'TimeoutError' ? 'ETIMEDOUT' : (cause?.code ?? cause?.message ?? name) }
  }
}
