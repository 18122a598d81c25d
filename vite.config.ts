import { reactRouter } from '@react-router/dev/vite'
import tailwindcss from '@tailwindcss/vite'
import { defineConfig } from 'vite'

export default defineConfig({
  plugins: [tailwindcss(), reactRouter()],
  publicDir: 'src/web/public',
  build: {
    // The content security policy refuses data: URLs, which is what small fonts would become.
    assetsInlineLimit: 0,
    // On a slow machine this prints a table of timings into the first start's output.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
})
