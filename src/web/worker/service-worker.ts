// Takes shares, and stands in for a page that cannot be fetched. It caches nothing, so no user's data rests here and
// no old release's files can be served.
import { type Shared, sharePath } from '../../contract/sharing.js'
import { offlinePage } from './offline-page.js'

// TypeScript's own types for a worker cannot share a project with the page's.
interface WorkerEvent extends MessageEvent {
  request: Request
  preloadResponse?: Promise<Response | undefined>
  respondWith(response: Promise<Response>): void
  waitUntil(work: Promise<unknown>): void
}
declare const self: {
  registration: ServiceWorkerRegistration
  clients: { claim(): Promise<void> }
  skipWaiting(): Promise<void>
  addEventListener(type: 'install' | 'activate' | 'fetch' | 'message', listener: (event: WorkerEvent) => void): void
}

/** Browsers stop a worker that is kept awake for five. */
const shareHeldMs = 4 * 60 * 1000
/** In memory only, until the page asks for it. */
let held: { shared: Shared; release(): void } | undefined

self.addEventListener('install', () => void self.skipWaiting())

self.addEventListener('activate', (event) => {
  // With preloading, a page's request does not wait for this worker to wake.
  event.waitUntil(Promise.all([self.clients.claim(), self.registration.navigationPreload?.enable()]))
})

self.addEventListener('fetch', (event) => {
  const { mode, method, url } = event.request
  const { pathname } = new URL(url)
  if (method === 'POST' && pathname === sharePath) event.respondWith(holdShare(event))
  else if (method === 'GET' && mode === 'navigate') event.respondWith(fetchPage(event).catch(() => offlinePage(!!held)))
})

// With no port to answer on, the page only wants it forgotten.
self.addEventListener('message', ({ ports }) => {
  ports[0]?.postMessage(held?.shared)
  held?.release()
})

const fetchPage = async (event: WorkerEvent): Promise<Response> => (await event.preloadResponse) ?? fetch(event.request)

async function holdShare(event: WorkerEvent): Promise<Response> {
  held?.release()
  // The page says so if there is nothing to collect.
  const form = await event.request.formData().catch(() => undefined)
  if (form) event.waitUntil(hold(sharedIn(form)))
  return Response.redirect(sharePath, 303)
}

/** Resolves once the share is let go. Until then the browser keeps this worker awake. */
function hold(shared: Shared): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(release, shareHeldMs)
    function release(): void {
      clearTimeout(timer)
      held = undefined
      resolve()
    }
    held = { shared, release }
  })
}

function sharedIn(form: FormData): Shared {
  const files = form.getAll('files').filter((file): file is File => file instanceof File && file.name !== '')
  // Beside a file, the text is the sharing app's caption, such as "Chat history is attached".
  const text = files.length > 0 ? '' : form.get('text')
  return { files, text: typeof text === 'string' ? text.replaceAll('\r\n', '\n') : '' }
}
