import { renderToReadableStream } from 'react-dom/server'
import { type EntryContext, type HandleErrorFunction, isRouteErrorResponse, ServerRouter } from 'react-router'
import type { PageContext } from '../../contract/page-context.js'
import { NonceContext } from './nonce.js'

export default async function renderPage(
  request: Request,
  status: number,
  headers: Headers,
  router: EntryContext,
  { nonce, noteFailure }: PageContext,
): Promise<Response> {
  const page = await renderToReadableStream(
    <NonceContext value={nonce}>
      <ServerRouter context={router} url={request.url} nonce={nonce} />
    </NonceContext>,
    { nonce, onError: noteFailure },
  )
  await page.allReady
  // A page reads without its scripts, so they must not queue ahead of its styles and fonts. The router has no option.
  const html = (await new Response(page).text()).replaceAll('<link rel="modulepreload"', '$& fetchpriority="low"')
  headers.set('Content-Type', 'text/html; charset=utf-8')
  return new Response(html, { status, headers })
}

/** A visitor's wrong address or method, or their hanging up, is no fault of ours to log. */
export const handleError: HandleErrorFunction = (error, { request, context }) => {
  if (!request.signal.aborted && !isRouteErrorResponse(error)) (context as PageContext).noteFailure(error)
}
