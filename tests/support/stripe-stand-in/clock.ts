import { collect, dropPendingUpdate, endSubscription, invoicesOf, raiseInvoice } from './invoices.js'
import { releaseSchedule } from './schedules.js'
import { find, hours, isLive, type State, type Subscription } from './state.js'
import { monthlyTotal, nextRenewal } from './subscriptions.js'

type Job = [at: number | null | undefined | false, run: (at: number) => void]

/** Does, in order, all that has fallen due by now. */
export function catchUp(state: State) {
  for (const session of state.sessions) {
    if (session.status === 'open' && session.expires_at <= state.now())
      Object.assign(session, { status: 'expired', url: null })
  }
  for (const subscription of state.subscriptions) {
    while (isLive(subscription)) {
      const due = jobsOf(state, subscription).filter(([at]) => at && at <= state.now())
      if (due.length === 0) break
      const [[at, run]] = due.sort(([a], [b]) => Number(a) - Number(b))
      run(Number(at))
    }
  }
}

/** Of two at the same time, the one listed first runs first. */
function jobsOf(state: State, subscription: Subscription): Job[] {
  const end = (at: number) => endSubscription(state, subscription, at)
  return [
    [subscription.status === 'incomplete' && subscription.start_date + 23 * hours, end],
    [subscription.pending_update?.expires_at, () => dropPendingUpdate(state, subscription)],
    [subscription.cancel_at, end],
    ...invoicesOf(state, subscription).map(
      (bill): Job => [bill.next_payment_attempt, (at) => collect(state, bill, at)],
    ),
    [subscription.items.data[0].current_period_end, (at) => renew(state, subscription, at)],
  ]
}

/** The period moves on whether or not it is paid for. */
function renew(state: State, subscription: Subscription, at: number) {
  const items = subscription.items.data
  if (subscription.schedule) {
    const schedule = find(state.schedules, subscription.schedule)
    const phase = schedule.phases.find(({ start_date }) => start_date === at)
    if (phase) items[0].price = find(state.prices, phase.items[0].price)
    else releaseSchedule(state, schedule)
  }
  const period = { current_period_start: at, current_period_end: nextRenewal(subscription.billing_cycle_anchor, at) }
  for (const item of items) Object.assign(item, period)
  state.emit('customer.subscription.updated', subscription)

  const invoice = raiseInvoice(state, subscription, monthlyTotal(items), 'subscription_cycle', at)
  if (subscription.status !== 'unpaid') collect(state, invoice, at)
}
