import { cpSync, readdirSync } from 'node:fs'

const packages = 'node_modules/@tesseract.js-data'

/** Each package also holds a model four times the size, so only these files ship. */
export function copyOcrModels(folder) {
  for (const language of readdirSync(packages)) {
    const file = `${language}.traineddata.gz`
    cpSync(`${packages}/${language}/4.0.0_best_int/${file}`, `${folder}/assets/tessdata-4.0.0/${file}`)
  }
}
