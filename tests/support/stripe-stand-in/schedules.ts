import { add, find, isLive, newId, Refusal, type Schedule, type State } from './state.js'
import { nextRenewal } from './subscriptions.js'

export function createSchedule(state: State, { from_subscription, ...others }) {
  if (Object.keys(others).length > 0) throw new Refusal('from_subscription takes no other parameters.')
  const subscription = find(state.subscriptions, from_subscription, 'from_subscription')
  if (subscription.schedule || !isLive(subscription)) throw new Refusal('This subscription cannot take a schedule.')
  const [{ price, current_period_start, current_period_end }] = subscription.items.data
  subscription.schedule = newId('sub_sched')
  state.emit('customer.subscription.updated', subscription)
  return add(state.schedules, {
    id: subscription.schedule,
    status: 'active',
    customer: subscription.customer,
    subscription: subscription.id,
    phases: [
      { start_date: current_period_start, end_date: current_period_end, items: [{ price: price.id, quantity: 1 }] },
    ],
  })
}

export function updateSchedule(state: State, schedule: Schedule, { phases: [first, ...later] }) {
  const [current] = activeOnly(schedule).phases
  const repeatsCurrent =
    Number(first.start_date) === current.start_date &&
    Number(first.end_date) === current.end_date &&
    first.items[0].price === current.items[0].price
  if (!repeatsCurrent) throw new Refusal('The first phase must repeat the current one.')
  if (later.some((phase) => phase.iterations)) throw new Refusal('Received unknown parameter: iterations')

  const { billing_cycle_anchor } = find(state.subscriptions, schedule.subscription)
  schedule.phases = [current]
  for (const { items } of later) {
    const start_date = schedule.phases.at(-1).end_date
    schedule.phases.push({
      start_date,
      end_date: nextRenewal(billing_cycle_anchor, start_date),
      items: [{ price: find(state.prices, items[0].price, 'phases').id, quantity: 1 }],
    })
  }
  state.emit('subscription_schedule.updated', schedule)
  return schedule
}

export function releaseSchedule(state: State, schedule: Schedule) {
  activeOnly(schedule).status = 'released'
  find(state.subscriptions, schedule.subscription).schedule = null
  state.emit('subscription_schedule.released', schedule)
  return schedule
}

function activeOnly(schedule: Schedule) {
  if (schedule.status !== 'active') throw new Refusal(`The schedule is ${schedule.status}.`)
  return schedule
}
