import { randomUUID } from 'node:crypto'
import type { MiddlewareHandler } from 'hono'
import { routePath } from 'hono/route'
import type { Logger } from 'pino'
import type { AppEnv, Site } from '../context.js'
import type { Metrics } from '../metrics.js'

const methods = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE']
/** As nginx has it. */
const callerLeft = 499

/** Gives a request its id and its log, and notes how it ended. */
export function observe(log: Logger, { logRequests }: Site, metrics?: Metrics): MiddlewareHandler<AppEnv> {
  return (c, next) => {
    // Never the caller's own, which could hold anything.
    const requestId = randomUUID()
    const { outgoing } = c.env
    outgoing.setHeader('X-Request-Id', requestId)
    c.set('log', log.child({ requestId }))
    if (!logRequests && !metrics) return next()

    const startedAt = performance.now()
    outgoing.once('close', () => {
      const ms = performance.now() - startedAt
      const method = methods.includes(c.req.method) ? c.req.method : 'OTHER'
      const route = routePath(c)
      const status = outgoing.writableEnded ? outgoing.statusCode : callerLeft
      metrics?.observe({ method, route, status }, ms / 1000)
      if (!logRequests) return
      c.var.log.info(
        { route: `${method} ${route}`, status, code: c.var.failureCode, ms: Math.round(ms) },
        'A request ended',
      )
    })
    return next()
  }
}
