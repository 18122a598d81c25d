// Prints the judged texts that the adapter never learnt from, as adapter/rankers.py reads them.
import { judgedLessons } from './judged.js'

for (const lesson of judgedLessons('held-out')) console.log(JSON.stringify(lesson))
