import ipaddr from 'ipaddr.js'
import type { AppContext } from './context.js'

/** The caller's IPv4 address or IPv6 /64, which is what one household holds. */
export function clientAddress(c: AppContext): string {
  const { trustedProxies } = c.var.site
  // Each proxy appends to the header, so only entries counted from the right are beyond the client's control.
  const forwarded = trustedProxies > 0 ? c.req.header('X-Forwarded-For')?.split(',').slice(-trustedProxies)[0] : ''
  return networkOf(forwarded) ?? networkOf(c.env.incoming.socket.remoteAddress) ?? 'unknown'
}

function networkOf(entry = ''): string | undefined {
  const withoutPort = entry.trim().replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2')
  if (!ipaddr.isValid(withoutPort)) return undefined
  const address = ipaddr.process(withoutPort)
  return address instanceof ipaddr.IPv6
    ? `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0])}/64`
    : `${address}`
}
