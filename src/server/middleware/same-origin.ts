import type { MiddlewareHandler } from 'hono'
import { WingnoteError } from '../../contract/errors.js'
import type { AppContext, AppEnv } from '../context.js'

const safeMethods = ['GET', 'HEAD', 'OPTIONS']
/** Called from elsewhere by design. Each proves itself with a signature or a token, and reads no cookie. */
const openToOthers = ['/api/stripe/webhook', '/api/unsubscribe']

export const refuseCrossSite: MiddlewareHandler<AppEnv> = async (c, next) => {
  if (!safeMethods.includes(c.req.method) && !openToOthers.includes(c.req.path) && !isOwn(c)) {
    throw new WingnoteError('cross_site', 'This request came from another site, so it was refused.')
  }
  await next()
}

function isOwn(c: AppContext): boolean {
  const fetchSite = c.req.header('Sec-Fetch-Site')
  if (fetchSite) return fetchSite === 'same-origin' || fetchSite === 'none'

  // Browsers leave that header out over plain HTTP, but still send this one. With neither it is not a browser.
  const origin = c.req.header('Origin')
  if (origin === undefined || origin === c.var.site.publicUrl) return true
  return URL.canParse(origin) && new URL(origin).host === c.req.header('Host')?.toLowerCase()
}
