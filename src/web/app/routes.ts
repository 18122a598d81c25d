import { index, type RouteConfig, route } from '@react-router/dev/routes'

const notInThisVersion = ['blog/*', 'account', 'forgot-password', 'terms', 'privacy']

export default [
  index('../pages/home.tsx', { id: 'home' }),
  route('app', '../pages/assistant.tsx', { id: 'assistant' }),
  route('decode', '../pages/decode.tsx', { id: 'decode' }),
  route('auth', '../pages/auth.tsx', { id: 'auth' }),
  ...notInThisVersion.map((path) => route(path, '../pages/not-yet.tsx', { id: path })),
  route('*', '../pages/not-found.tsx', { id: 'not-found' }),
] satisfies RouteConfig
