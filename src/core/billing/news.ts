import { utc } from '@date-fns/utc'
import { differenceInCalendarMonths } from 'date-fns/differenceInCalendarMonths'
import { eq } from 'drizzle-orm'
import { rankOf } from '../../contract/plans.js'
import { users } from '../../db/schema.js'
import type { StripeSubscription } from '../../gateways/payments/read-subscriptions.js'
import { statusIs } from '../../gateways/payments/statuses.js'
import type { Core } from '../core.js'
import { after, day } from '../durations.js'
import { type Letter, queueMail } from '../mail/queue-mail.js'
import { paidPlanAt, type StripeState } from '../plans/paid-plan.js'
import * as letters from './letters.js'
import { store } from './turn.js'

interface Change {
  before: StripeState
  state: StripeState
  subscription: StripeSubscription | undefined
}

const reminder = { everyMonths: 6, aheadMs: 7 * day }

/** Each mail marks a difference between the two states and is queued with the new one, so it is sent once. */
export async function storeAndTell(core: Core, change: Change): Promise<void> {
  const { state, subscription } = change
  const { userId } = state
  const news = newsOf(core, change)
  const reminds = subscription && isReminderDue(core.now(), subscription, state.remindedOf)
  if (reminds) news.push(letters.reminderLetter(subscription, state.pendingTier))

  await core.db.transaction(async (tx) => {
    await store({ db: tx }, userId, reminds ? { ...state, remindedOf: subscription.periodEnd } : state)
    if (news.length === 0) return
    const [user] = await tx.select({ email: users.email }).from(users).where(eq(users.id, userId))
    if (user) for (const letter of news) await queueMail(core, { to: user.email, userId, letter }, tx)
  })
}

function newsOf({ now, rules }: Core, { before, state, subscription }: Change): Letter[] {
  if (!subscription) return []
  const known = before.stripeSubscriptionId === subscription.id && before.status !== 'incomplete' ? before : undefined
  if (!subscription.isLive) {
    const wasForetold = known?.endsAt && known.endsAt <= (subscription.endedAt ?? now())
    return known && !wasForetold && known.status !== subscription.status ? [letters.endedLetter(subscription)] : []
  }
  const plan = paidPlanAt(now(), state)
  if (!plan) return []

  const news: Letter[] = []
  if (!known) news.push(letters.startedLetter(subscription, rules.mail.supportEmail))
  if (known?.tier && rankOf(subscription.tier) > rankOf(known.tier)) news.push(letters.upgradedLetter(subscription))
  if (state.endsAt && differs(state.endsAt, known?.endsAt))
    news.push(letters.cancelledLetter(subscription, state.endsAt))
  if (state.pastDueSince && differs(state.pastDueSince, known?.pastDueSince)) {
    news.push(letters.paymentFailedLetter(subscription, plan.givesAccess ? plan.graceEndsAt : null))
  }
  return news
}

function isReminderDue(now: Date, subscription: StripeSubscription, remindedOf: Date | null): boolean {
  const { status, cancellation, startedAt, periodEnd } = subscription
  const months = differenceInCalendarMonths(periodEnd, startedAt, { in: utc })
  const willRenew = statusIs(status, 'good') && !cancellation
  const isNear = after(periodEnd, -reminder.aheadMs) <= now && now < periodEnd
  return willRenew && isNear && months > 0 && months % reminder.everyMonths === 0 && differs(periodEnd, remindedOf)
}

const differs = (time: Date, other: Date | null | undefined): boolean => time.getTime() !== other?.getTime()
