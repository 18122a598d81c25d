import { reactRouter } from '@react-router/dev/vite'
import tailwindcss from '@tailwindcss/vite'
import { defineConfig } from 'vite'

export default defineConfig({
  plugins: [tailwindcss(), reactRouter()],
  publicDir: 'src/web/public',
  // The content security policy refuses data: URLs, which is what small fonts would become.
  build: { assetsInlineLimit: 0 },
})
