import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { Hono } from 'hono'
import { catchUp } from './clock.js'
import { hostedPages } from './hosted-pages.js'
import { type Network, type Outage, serveApi } from './serve-api.js'
import { emptyState, isLive } from './state.js'
import { webhookSender } from './webhooks.js'

export type StripeStandIn = Awaited<ReturnType<typeof startStripeStandIn>>

const secretKey = 'sk_test_standin'
const webhookSecret = 'whsec_standin'

/** A model of Stripe on loopback, for the real SDK to talk to. It shows what our code does, not what Stripe does. */
export async function startStripeStandIn() {
  let site: { url: string; now: () => Date } | undefined
  let recover = () => {}
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`

  const webhooks = webhookSender(webhookSecret, () => site?.url)
  const state = emptyState(url, () => Math.floor(Number(site?.now() ?? Date.now()) / 1000), webhooks.emit)
  const network: Network = { calls: [], recovered: Promise.resolve() }
  const app = new Hono()
    .use((_, next) => {
      catchUp(state)
      return next()
    })
    .route('/v1', serveApi(state, secretKey, network))
    .route('/', hostedPages(state))
  server.on('request', getRequestListener(app.fetch, { overrideGlobalObjects: false }))

  const customerOf = (email: string) => state.customers.findLast((customer) => customer.email === email)?.id

  return {
    url,
    state,
    network,
    webhooks,
    env: { STRIPE_SECRET_KEY: secretKey, STRIPE_WEBHOOK_SECRET: webhookSecret, STRIPE_API_URL: url },
    /** Sends webhooks to this app, and keeps time by its clock. */
    follow(app: typeof site) {
      site = app
    },
    /** Does what has fallen due, and waits for the webhooks. */
    async settle() {
      catchUp(state)
      await webhooks.settled()
    },
    customerOf,
    liveSubscriptionsOf: (email: string) =>
      state.subscriptions.filter((one) => one.customer === customerOf(email) && isLive(one)),
    /** Until another is saved in the portal, or used at Checkout. */
    declineCardOf: (email: string) => void state.declining.add(customerOf(email)),
    /** Presses a button on a hosted page, without a browser. */
    async press(pageUrl: string, action: 'pay' | 'cancel' | 'renew' | 'save-card') {
      if (!pageUrl.startsWith(`${url}/`)) throw new Error(`${pageUrl} is not one of the stand-in's pages.`)
      const response = await fetch(pageUrl, {
        method: 'POST',
        body: new URLSearchParams({ action }),
        redirect: 'manual',
      })
      await response.arrayBuffer()
      return { status: response.status, location: response.headers.get('Location') }
    },
    /** Fails the API calls that match, until `endOutage`. Hosted pages keep working. */
    startOutage(outage: Outage = 'down', calls = /./) {
      network.recovered = new Promise<void>((resolve) => (recover = resolve))
      network.intercept = (call) => (calls.test(call) ? outage : undefined)
    },
    endOutage() {
      network.intercept = undefined
      recover()
    },
    async close() {
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
}
