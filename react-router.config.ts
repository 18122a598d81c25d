import type { Config } from '@react-router/dev/config'

export default {
  appDirectory: 'src/web/app',
  buildDirectory: 'dist/web',
  ssr: true,
  // The route table is small, so sending it whole saves a request on every navigation.
  routeDiscovery: { mode: 'initial' },
} satisfies Config
