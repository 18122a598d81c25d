import { existsSync } from 'node:fs'
import { env } from 'node:process'
import { fileURLToPath } from 'node:url'
import type { AppLoadContext } from 'react-router'
import type { PageContext } from '../contract/page-context.js'
import { providers } from '../engine/models/hosted/providers.js'
import type { ModelSettings } from '../engine/models/model-settings.js'
import type { Pages } from '../server/routes/pages.js'
import { packageRoot } from './package-root.js'
import type { Settings } from './settings.js'

const web = new URL('dist/web/', packageRoot)

export async function loadPages(settings: Settings): Promise<Pages> {
  const build = new URL('server/index.js', web)
  if (!existsSync(build)) throw new Error('The pages have not been built. Run "npm run build" first.')

  // React picks its slow development build at import unless this is set.
  env.NODE_ENV ??= 'production'
  const { createRequestHandler } = await import('react-router')
  const handle = createRequestHandler(await import(build.href), 'production')

  const site = { anonymousDaily: settings.anonymousDaily, modelProvider: modelProvider(settings.model) }
  return {
    staticDir: fileURLToPath(new URL('client', web)),
    render: (request, nonce) => handle(request, { ...site, nonce } satisfies PageContext as AppLoadContext),
  }
}

function modelProvider(model: ModelSettings): string | null {
  if (model.kind === 'embedded') return null
  if (model.provider !== 'compatible') return providers[model.provider].name
  const { hostname } = new URL(model.url ?? '')
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname) ? null : hostname
}
