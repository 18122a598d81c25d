import type { MiddlewareHandler } from 'hono'
import { secureHeaders } from 'hono/secure-headers'
import { type AppEnv, isHttps, type Site } from '../context.js'

const googleTag = 'https://*.googletagmanager.com'
const googleHosts = [googleTag, 'https://*.google-analytics.com', 'https://*.analytics.google.com']

export function securityHeaders(site: Site): MiddlewareHandler {
  return secureHeaders({
    // With "no-referrer", browsers would send our own forms with "Origin: null".
    referrerPolicy: 'same-origin',
    strictTransportSecurity: isHttps(site) && 'max-age=31536000',
    xFrameOptions: 'DENY',
  })
}

/** Apart from the other headers, because a page's inline scripts are known only once it has been made. */
export function contentSecurityPolicy({ analyticsId }: Site): MiddlewareHandler<AppEnv> {
  const analytics = analyticsId ? { scripts: [googleTag], reports: googleHosts } : { scripts: [], reports: [] }
  const sources = (...list: (string | undefined)[]): string => list.filter(Boolean).join(' ')
  const rest = [
    sources("connect-src 'self'", ...analytics.reports),
    // Radix places its dialogs and toasts with inline styles.
    "style-src 'self' 'unsafe-inline'",
    sources("img-src 'self' data:", ...analytics.reports),
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ')
  return async (c, next) => {
    await next()
    // The screenshot reader is WebAssembly. This allows no eval of JavaScript.
    const scripts = sources("'self' 'wasm-unsafe-eval'", c.var.inlineScripts, ...analytics.scripts)
    c.res.headers.set('Content-Security-Policy', `default-src 'self'; script-src ${scripts}; ${rest}`)
  }
}
