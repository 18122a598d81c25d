import { reactRouter } from '@react-router/dev/vite'
import tailwindcss from '@tailwindcss/vite'
import { defineConfig } from 'vite'

// What nearly every page needs goes in one file, with all that it imports. Left alone, the bundler makes some forty,
// many of them too small to compress. The client's entry must stay out: it has to run after the routes have loaded.
const onMostPages = [
  /contract[\\/]dates\.ts$/,
  /web[\\/]features[\\/](audience[\\/]address-form|marketing[\\/](flight-path|plan-tag|section|step))\.tsx$/,
  /web[\\/]app[\\/]frame\.tsx$/,
  /web[\\/]pages[\\/](crash|page-meta|tool-cards)\.tsx?$/,
  /web[\\/]ui[\\/](bar|callout|check-fields|envelope|example-line|form|postmark|privacy-note|segments|stamp|text-area)\.tsx?$/,
]
const groups = [{ name: 'shared', test: (id: string): boolean => onMostPages.some((file) => file.test(id)) }]

export default defineConfig({
  plugins: [tailwindcss(), reactRouter()],
  publicDir: 'src/web/public',
  build: {
    // The content security policy refuses data: URLs, which is what small fonts would become.
    assetsInlineLimit: 0,
    // On a slow machine this prints a table of timings into the first start's output.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  environments: { client: { build: { rolldownOptions: { output: { codeSplitting: { groups } } } } } },
})
