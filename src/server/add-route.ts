import type { RouteConfig, RouteHandler } from '@hono/zod-openapi'
import type { Handler } from 'hono'
import { type Access, authenticate } from './access.js'
import type { App, AppEnv } from './context.js'
import { requireJsonBody } from './middleware/json-body.js'
import { errorResponse } from './openapi.js'

const security: Record<Access, RouteConfig['security']> = {
  user: [{ session: [] }],
  trial: [{ session: [] }, {}],
  anyone: [],
}

/** Adds a documented route. Its input is validated, and then sign-in is required unless `access` opts out. */
export function addRoute<const Route extends RouteConfig & { access?: Access }>(
  app: App,
  route: Route,
  handler: RouteHandler<Route, AppEnv>,
): void {
  const { access = 'user', ...config } = route
  const guarded: Handler<AppEnv> = async (c, next) => {
    c.set('user', await authenticate(c, access))
    return (handler as Handler<AppEnv>)(c, next)
  }
  const documented: RouteConfig = {
    ...config,
    security: security[access],
    middleware: route.request?.body ? [requireJsonBody] : [],
    responses: { ...route.responses, default: errorResponse },
  }
  app.openapi(documented, guarded as RouteHandler<RouteConfig, AppEnv>)
}
