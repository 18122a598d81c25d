// npx tsx training/check-corpus.ts [FILE...]: checks the corpus's format, and counts its rows.
import { corpusFiles, readRows } from './corpus.js'

const named = process.argv.slice(2)
for (const file of named.length > 0 ? named : corpusFiles()) console.log(`${readRows(file).length}\t${file}`)
