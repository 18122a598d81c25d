import type { Config } from '@react-router/dev/config'

export default {
  appDirectory: 'src/web/app',
  buildDirectory: 'dist/web',
  ssr: true,
  // The route table is small, so sending it whole saves a request on every navigation.
  routeDiscovery: { mode: 'initial' },
  // Each flag left unset prints a warning into the first start's output.
  future: {
    v8_middleware: false,
    v8_splitRouteModules: false,
    v8_viteEnvironmentApi: true,
    v8_passThroughRequests: false,
    v8_trailingSlashAwareDataRequests: false,
  },
} satisfies Config
