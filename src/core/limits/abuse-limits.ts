import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible'
import { hour, second } from '../durations.js'
import { rateLimited } from './rate-limited.js'

export const hourlyLimits = {
  signUps: 30,
  toolRequests: 200,
  resetRequests: 30,
  listRequests: 30,
  contactMessages: 10,
  billingRequests: 200,
} as const

export interface AbuseLimit {
  /** Counts one, or throws `rate_limited`. */
  spend(key: string): Promise<void>
  giveBack(key: string): Promise<void>
}

export type AbuseLimits = Record<keyof typeof hourlyLimits, AbuseLimit>

const unlimited: AbuseLimit = { spend: async () => {}, giveBack: async () => {} }

export function createAbuseLimits(enabled: boolean): AbuseLimits {
  const limit = enabled ? hourly : () => unlimited
  return {
    signUps: limit(hourlyLimits.signUps, 'sign-ups from your network'),
    toolRequests: limit(hourlyLimits.toolRequests, 'requests in the last hour'),
    resetRequests: limit(hourlyLimits.resetRequests, 'password reset requests from your network'),
    listRequests: limit(hourlyLimits.listRequests, 'requests to join from your network'),
    contactMessages: limit(hourlyLimits.contactMessages, 'messages from your network'),
    billingRequests: limit(hourlyLimits.billingRequests, 'billing requests in the last hour'),
  }
}

function hourly(points: number, what: string): AbuseLimit {
  const limiter = new RateLimiterMemory({ points, duration: hour / second })
  return {
    async spend(key) {
      await limiter.consume(key).catch((refusal: RateLimiterRes) => {
        throw rateLimited(what, refusal.msBeforeNext)
      })
    },
    async giveBack(key) {
      await limiter.reward(key)
    },
  }
}
