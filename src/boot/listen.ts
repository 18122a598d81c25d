import { once } from 'node:events'
import { createServer } from 'node:http'
import { type AddressInfo, isIPv6 } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { getRequestListener } from '@hono/node-server'

interface App {
  fetch: Parameters<typeof getRequestListener>[0]
}

export interface RunningServer {
  url: string
  /** Requests that are still open after `lastAnswersMs` are cut off. */
  close(lastAnswersMs?: number): Promise<void>
}

/** How long a client may take to send its headers, and its whole request. */
const patience = { headersTimeout: 10_000, requestTimeout: 30_000, connectionsCheckingInterval: 1000 }

/** A connection that is silent for `silenceMs`, as when its client stops reading, is ended. By default none is. */
export async function listen(app: App, host: string, port: number, silenceMs = 0): Promise<RunningServer> {
  const server = createServer(patience, getRequestListener(app.fetch))
  server.timeout = silenceMs
  // Longer than proxies commonly keep a connection idle, so they never reuse one just as it closes.
  server.keepAliveTimeout = 65_000
  // Counted here, since Node takes a browser's spare connection, which asks for nothing, for a busy one.
  let openRequests = 0
  server.on('request', (_, response) => {
    openRequests++
    response.once('close', () => openRequests--)
  })
  try {
    await once(server.listen(port, host), 'listening')
  } catch (error) {
    throw new Error(whyNot(error as NodeJS.ErrnoException, host, port))
  }

  return {
    url: localUrl(host, (server.address() as AddressInfo).port),
    async close(lastAnswersMs = 2000) {
      const closed = once(server.close(), 'close')
      const cutOffAt = performance.now() + lastAnswersMs
      while (openRequests > 0 && performance.now() < cutOffAt) {
        server.closeIdleConnections()
        await sleep(20)
      }
      server.closeAllConnections()
      await closed
    },
  }
}

export const localUrl = (host: string, port: number): string => `http://${browsable(host)}:${port}`

function browsable(host: string): string {
  if (host === '0.0.0.0' || host === '::') return 'localhost'
  return isIPv6(host) ? `[${host}]` : host
}

function whyNot({ code }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === 'EADDRINUSE') return `Port ${port} is already in use. Stop what is using it, or set PORT to another.`
  if (code === 'EACCES') return `This user may not listen on port ${port}. Set PORT to one above 1023.`
  return `Cannot listen on ${host} (${code}). Set HOST to an address of this machine.`
}
