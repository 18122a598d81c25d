/** Two folders up from src/boot and from dist/boot alike. */
export const packageRoot = new URL('../../', import.meta.url)
