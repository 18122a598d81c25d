/** Built by `training/safety/build.sh`. It lies at the same depth from `src/` and from `dist/`. */
export const modelFolder = new URL('../../../../models/safety/', import.meta.url)
